import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rulesets.core.files import character_file
from tabletop.formats import markup, posts
from tabletop.formats.markdown import to_html
from tabletop.formats.markup import Span
from tests.rulesets.helpers import every_game, examples
from tests.terminal.test_sheet import CASES, KEITH

PIECES = [*"[]@*_~`|<>#-+:\\/. \n1a😀", "[b]", "[/b]", "@everyone", "<@1>", "```", "1. ", "[a](b)"]
PIECES += ["http://a.org/", "](http://a.org/", "[/url]", "[/quote]", "www.a.org", "**", "> "]
typed = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


def keith(**changes):
    subject = character_file.read(KEITH.read_bytes())
    for key, value in changes.items():
        setattr(subject.character, key, value)
    return subject


@every_game
def test_what_was_bought_adds_up_to_what_was_spent(game):
    files = [character_file.read(path.read_bytes()) for path in CASES.glob(f"{game.slug}-*.json")]
    for subject in [*examples(game), *files]:
        spending = game.spending(subject.rules, subject.character)
        totals = {key: sum(amount for _, amount in parts) for key, parts in spending.items()}
        assert totals == {key: each.spent for key, each in subject.audit.budgets.items()}


@given(typed, typed)
def test_a_name_or_note_is_never_a_tag_or_a_mention(name, notes):
    post = posts.sheet(keith(name=name, notes=notes))
    bbcode = markup.render(post, "bbcode")
    for tag in ("b", "i", "s", "quote", "url"):
        assert bbcode.count(f"[/{tag}]") == len(re.findall(rf"\[{tag}[]=]", bbcode))
    assert not re.search(
        r"[\[\]@]", re.sub(r"\[/?([bis]|quote|url(=http[^][@\s]+)?)\]", "", bbcode)
    )
    markdown = re.sub(r"\[([^][]*)\]\(http[^)@\s]+\)", r"\1", markup.render(post, "markdown"))
    assert not re.search(r"[\[\]@]", markup.render(post, "text") + markdown)
    plain = markup.render(posts.sheet(keith(name=name, notes="[b]a[/b] [url=x]b[/url]")), "bbcode")
    assert "(b)a(/b) (url=x)b(/url)" in plain


@given(typed)
def test_markdown_shows_a_note_as_it_was_typed(text):
    tokens = (
        MarkdownIt("commonmark")
        .enable("strikethrough")
        .parse(markup.render([[Span(text)]], "markdown"))
    )
    children = [child for token in tokens for child in token.children or []]
    assert {each.type for each in tokens + children} <= {
        "paragraph_open",
        "paragraph_close",
        "inline",
        "text",
    }
    assert "".join(each.content for each in children) == markup.inert(text).strip()


@given(st.sampled_from(["word ", "*", "😀", "line\n"]), st.integers(0, 3_900))
def test_markdown_splits_to_fit_discord_and_loses_nothing(piece, times):
    post = posts.sheet(keith(notes=piece * times))
    parts = markup.messages(post, "markdown")
    assert all(len(each.encode("utf-16-le")) <= 2 * 2_000 for each in parts)
    assert "".join("".join(parts).split()) == "".join(markup.render(post, "markdown").split())


NOTES = """# Debts
Owes **Mira** *ten* ~~gold~~ `silver`, by [the deed](https://a.org/x_(1)).
See https://a.org/@all or www.a.org.

- One
  1. Two

> Pay @everyone
> or else"""


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        (
            "bbcode",
            "[b]Debts[/b]\n"
            "Owes [b]Mira[/b] [i]ten[/i] [s]gold[/s] silver, "
            "by [url=https://a.org/x_%281%29]the deed[/url].\n"
            "See [url]https://a.org/%40all[/url] or [url]https://www.a.org[/url].\n\n"
            "•\xa0One\n\xa0\xa0\xa0\xa01.\xa0Two\n\n"
            "[quote]Pay ＠everyone\nor else[/quote]",
        ),
        (
            "markdown",
            "**Debts**\n"
            "Owes **Mira** *ten* ~~gold~~ `silver`, by [the deed](https://a.org/x_%281%29).\n"
            "See <https://a.org/%40all> or <https://www.a.org>.\n\n"
            "- One\n    1. Two\n\n"
            "> Pay ＠everyone\n> or else",
        ),
        (
            "text",
            "Debts\nOwes Mira ten gold silver, by the deed (https://a.org/x_%281%29).\n"
            "See https://a.org/%40all or https://www.a.org.\n\n"
            "• One\n    1. Two\n\n"
            "> Pay ＠everyone\n> or else",
        ),
    ],
)
def test_notes_keep_their_formatting(form, expected):
    assert markup.render(posts.sheet(keith(notes=NOTES)), form).endswith(f"\n{expected}")


def test_no_number_becomes_a_smiley_on_a_forum():
    post = markup.render([[Span("Body (8), (rank B), Note:Dead ;)")]], "bbcode")
    assert not re.search(r"8\)|B\)|:D|;\)", post)
    assert post.replace("\u2060", "") == "Body (8), (rank B), Note:Dead ;)"


def test_a_bare_address_is_a_link_and_a_missing_space_is_not():
    page = to_html("At https://a.org/x, www.b.org. He fell.It hurt, ann@a.org")
    assert re.findall('href="([^"]+)"', page) == ["https://a.org/x", "https://www.b.org"]


@pytest.mark.parametrize(
    ("typed", "posted"),
    [
        ("***Grom**'s axe*", "***Grom**'s axe*"),
        ("**Use `x` now**", "**Use `x` now**"),
        ("<https://good.org>.evil.org", "<https://good.org>.evil.org"),
        ("Look![map](https://a.org/m.png)", "Look\\![map](https://a.org/m.png)"),
        ("&amp;commat;everyone", "\\&commat;everyone"),
    ],
)
def test_markdown_means_in_a_post_what_it_meant_on_the_page(typed, posted):
    assert markup.render(posts.sheet(keith(notes=typed)), "markdown").endswith(f"\n{posted}")


def test_a_long_reference_cannot_multiply_a_text():
    assert len(to_html("[a] " * 1_000 + f"\n\n[a]: https://a.org/{'x' * 4_000}")) < 20_000
