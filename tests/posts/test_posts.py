import re

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rulesets.core.files import character_file
from tabletop.formats import markup, posts
from tabletop.formats.markup import Span
from tests.rulesets.helpers import every_game, examples
from tests.terminal.test_sheet import CASES, KEITH

PIECES = [*"[]@*_~`|<>#-+:\\/. \n1a😀", "[b]", "[/b]", "@everyone", "<@1>", "```", "1. ", "[a](b)"]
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
    assert not re.search(r"[\[\]@]", re.sub(r"\[([bi])\]([^\[\]]*)\[/\1\]", r"\2", bbcode))
    assert not re.search(r"[\[\]@]", markup.render(post, "text") + markup.render(post, "markdown"))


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
