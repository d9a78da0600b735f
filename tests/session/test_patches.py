import copy
import json

from hypothesis import given
from hypothesis import strategies as st

from houserule.session.patches import difference, patched

values = st.recursive(
    st.sampled_from([None, True, False, 0, 1, "a"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=12,
)


@given(values, values)
def test_a_patch_gives_the_new_value_exactly_even_to_the_order_of_keys(old, new):
    patch = json.loads(json.dumps(difference(old, new)))
    assert json.dumps(patched(copy.deepcopy(old), patch)) == json.dumps(new)


def test_a_full_history_that_moves_on_by_one_takes_a_small_patch():
    old, new = [{"n": n} for n in range(100)], [{"n": n} for n in range(1, 101)]
    assert difference(old, new) == [[[], 0, 1, []], [[], 99, 99, [{"n": 100}]]]
