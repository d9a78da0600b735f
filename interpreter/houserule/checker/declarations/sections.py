"""Checks the sections of a handout: each has a plain title, and names things that exist."""

from houserule.checker.context import Context
from houserule.linker.linked import as_written
from houserule.names import closest
from houserule.syntax import nodes


def check_sections(context: Context) -> None:
    linked = context.linked
    # What a variant has removed is simply not told of.
    known = {as_written(name) for _, name in (*linked.entries, *linked.removed)}
    for entry in linked.each(nodes.Section):
        title = entry.node.title
        if isinstance(title, nodes.Text) and not all(isinstance(p, str) for p in title.parts):
            cure = "put the value in the `##` lines above the section"
            context.error("a section's title is plain words", title.span, cure)
        for topic in entry.node.topics:
            if topic.text not in known and not linked.excuses(topic.text):
                near = closest(topic.text, sorted(known))
                cure = "name a rule, blow, threshold, prompt, table, setting or member"
                message = f"nothing is called `{topic.text}`"
                context.error(message, topic.span, f"did you mean `{near}`?" if near else cure)
