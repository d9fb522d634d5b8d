from hypothesis import given
from hypothesis import strategies as st

from tabletop.formats.writing import Filling, Writing, in_brackets

PIECES = ["[[", "]]", "[", "]", "||", "**", "`", "\n", "\n\n", "> ", "- ", "@Ann", "d6", "<b>", " "]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@given(texts)
def test_each_pair_of_brackets_that_is_rolled_is_shown_once(text):
    fillings = tuple(Filling(f"roll{n}x", "rolled") for n, _ in enumerate(in_brackets(text)))
    html = Writing(text, ("Ann",), fillings).html()
    assert [html.count(each.text) for each in fillings] == [1] * len(fillings)
    assert html.count('class="rolled"') == len(fillings)
    assert "<b>" not in html


def test_the_longest_name_is_the_one_mentioned():
    writing = Writing("@Ann Lee, @Anna, ann@Ann.org and `@Ann`", ("Ann", "Ann Lee"))
    assert writing.mentions() == {"Ann Lee"}


def test_a_spoiler_may_span_paragraphs():
    assert Writing("A ||one\n\ntwo|| b || c").excerpt() == "A … … b || c"
