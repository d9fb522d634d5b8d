"""The Markdown of posts and journal entries: it also has [[brackets]], ||spoilers|| and @mentions.

What brackets stand for is their reader's to say: a roll in a post, a link in the journal.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from tabletop.formats import markdown

_BRACKETS = re.compile(r"\[\[((?:[^\[\]\n]|\[[^\[\]\n]{0,200}\]){1,400})\]\]")
SPOILER = "||"
EXCERPT = 160


class Filling(NamedTuple):
    """What stands in the place of one pair of brackets."""

    text: str
    # "rolled", or "loose" for plain words or a link.
    look: str
    address: str = ""


def _brackets(state: StateInline, silent: bool) -> bool:
    if not (found := _BRACKETS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("brackets", "", 0)
        token.content = found[1].strip()
    state.pos = found.end()
    return True


def _split(tokens: Sequence[Token], pattern: str, kind: str) -> Iterator[Token]:
    for token in tokens:
        if token.type != "text":
            yield token
            continue
        for place, part in enumerate(re.split(f"({pattern})", token.content, flags=re.IGNORECASE)):
            if part:
                yield Token(kind if place % 2 else "text", "", 0, content=part)


def _spoilers(blocks: Sequence[Token]) -> None:
    """Each piece is covered by itself, so a spoiler may run out of bold, or of its paragraph."""
    pieces = [list(_split(each.children or [], re.escape(SPOILER), "spoiler")) for each in blocks]
    paired, inside = sum(each.type == "spoiler" for own in pieces for each in own) // 2 * 2, False
    for block, own in zip(blocks, pieces, strict=True):
        block.children = []
        for each in own:
            if each.type == "spoiler" and paired:
                paired, inside = paired - 1, not inside
                continue
            each.type, each.meta["spoiler"] = each.type.replace("spoiler", "text"), inside
            block.children.append(each)


def mention_of(names: Sequence[str]) -> str:
    """A pattern. The longest name comes first, so "@Ann Lee" is not taken for Ann."""
    longest = sorted(names, key=len, reverse=True)
    return rf"(?<!\w)@(?:{'|'.join(map(re.escape, longest))})(?!\w)"


def _marks(state: StateCore) -> None:
    blocks, names = [each for each in state.tokens if each.children], state.env.get("names")
    for block in blocks if names else ():
        block.children = list(_split(block.children or [], mention_of(names or ()), "mention"))
    _spoilers(blocks)


def _leaf(renderer: Any, tokens: Sequence[Token], place: int, *more: Any) -> str:
    token = tokens[place]
    html = escape(token.content)
    if token.type == "code_inline":
        html = Markup("<code>{}</code>").format(html)
    elif address := token.meta.get("address"):
        html = Markup('<a href="{}">{}</a>').format(address, html)
    elif token.type != "text":
        html = Markup('<span class="{}">{}</span>').format(token.meta.get("look", "mention"), html)
    if token.meta.get("spoiler"):
        cover = '<span class="spoiler" role="button" tabindex="0" aria-label="Show the spoiler">'
        html = Markup(cover + "<span>{}</span></span>").format(html)
    return str(html)


_PARSER = markdown.parser()
_PARSER.inline.ruler.before("link", "brackets", _brackets)
_PARSER.core.ruler.after("text_join", "marks", _marks)
for _kind in ("text", "code_inline", "brackets", "mention"):
    _PARSER.add_render_rule(_kind, _leaf)


def _leaves(tokens: Sequence[Token], kind: str = "") -> Iterator[Token]:
    children = (child for each in tokens for child in each.children or [])
    return (each for each in children if kind in ("", each.type))


@lru_cache(maxsize=256)
def in_brackets(text: str) -> tuple[str, ...]:
    tokens = _PARSER.parse(text) if "[[" in text else []
    return tuple(each.content for each in _leaves(tokens, "brackets"))


def _unspoilt(token: Token) -> str:
    return "…" if token.meta["spoiler"] else token.content or " " * (token.tag == "br")


class Writing(NamedTuple):
    text: str
    # Those that an @ before them mentions.
    names: tuple[str, ...] = ()
    # One for each of `in_brackets`.
    fillings: tuple[Filling, ...] = ()

    def tokens(self) -> list[Token]:
        tokens = _PARSER.parse(self.text, {"names": self.names})
        fillings = iter(self.fillings)
        for token in _leaves(tokens, "brackets"):
            filling = next(fillings, Filling(f"[[{token.content}]]", "loose"))
            token.content = filling.text
            token.meta |= {"look": filling.look, "address": filling.address}
        return tokens

    def html(self) -> Markup:
        return markdown.drawn(_PARSER, self.tokens())

    def mentions(self) -> set[str]:
        """As they were typed, without the @."""
        return {each.content[1:] for each in _leaves(self.tokens(), "mention")}

    def excerpt(self) -> str:
        """Its first words, with no spoiler."""
        blocks = ("".join(map(_unspoilt, each.children or [])) for each in self.tokens())
        words = " ".join(re.sub("…+", "…", " ".join(blocks)).split())
        return words if len(words) <= EXCERPT else f"{words[:EXCERPT].rstrip()}…"
