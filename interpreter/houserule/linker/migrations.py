"""Makes a layer of each `migration` block. Ordinary linking passes these blocks over."""

from collections.abc import Iterator

from houserule.linker.layers import Layer
from houserule.syntax import nodes

# The event that each migration has for its rules.
EVENT = "migrate"


def migrations_of(layer: Layer) -> list[nodes.Migration]:
    return [each for each in layer.declarations if isinstance(each, nodes.Migration)]


def migration_layers(owner: Layer) -> Iterator[Layer]:
    """The newest first. Each sees those below it, so that it can fill what they go on to move."""
    sees = owner.sees
    for block in reversed(migrations_of(owner)):
        at = block.title.span
        event = nodes.Event(nodes.Name(EVENT, span=at), (), True, private=True, span=at)
        layer = Layer(owner.about, owner.place, joins=owner.joins or (owner,), migration=block)
        layer.files = [nodes.File((event, *block.declarations), span=block.span)]
        layer.sees = sees = sees | {layer}
        yield layer
