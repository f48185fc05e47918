import htpy as h
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from pyrules_web.ui.html import html

TEXT = st.text("a <>&'\"é")
NODES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(0, 2)
    | TEXT
    | st.just(Markup("<br>"))
    | TEXT.map(lambda t: h.input(value=t)),
    lambda nodes: st.lists(nodes) | st.tuples(nodes, nodes) | st.builds(lambda t, n: h.p(title=t)[n], TEXT, nodes),
)


@given(NODES)
def test_any_node_is_written_just_as_htpy_writes_it(node):
    assert html(node) == str(h.fragment[node])
