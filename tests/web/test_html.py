import htpy
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from pyrules_web.ui import elements
from pyrules_web.ui.html import html

TEXT = st.text("a <>&'\"é")
VALUES = st.none() | st.booleans() | st.integers(0, 2) | TEXT | TEXT.map(Markup)
ATTRIBUTES = st.dictionaries(st.sampled_from(["class", "class_", "id", "aria_label", "data-tap"]), VALUES)
SHORTHANDS = st.sampled_from([(), (".card",), ("#result.card.now",)])


def element(name, shorthand, given, named, children):
    """A function that makes this element with either library."""

    def made(library):
        empty = getattr(library, name)(*shorthand, given, **named)
        return empty if name in ("br", "input") else empty[children(library)]

    return made


NODES = st.recursive(
    VALUES.map(lambda value: lambda _: value),
    lambda nodes: (
        st.lists(nodes).map(lambda makers: lambda library: [make(library) for make in makers])
        | st.builds(element, st.sampled_from(["p", "br", "input"]), SHORTHANDS, ATTRIBUTES, ATTRIBUTES, nodes)
    ),
)


@given(NODES)
def test_any_node_is_written_just_as_htpy_writes_it(make):
    assert html(make(elements)) == str(htpy.fragment[make(htpy)])


def test_an_element_without_children_is_never_given_an_end_tag():
    assert html(elements.br) == "<br>"
    assert not hasattr(elements, "hr")
