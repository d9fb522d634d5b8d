"""A sheet, a roll, part of a fight or the standings, to paste into a forum or a chat."""

from collections.abc import Callable

from rulesets.core.words import dotted
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.encounters import calls
from tabletop.encounters.standings import standings
from tabletop.encounters.viewpoint import FightId, viewpoint_of
from tabletop.errors import NotFound, or_not_found
from tabletop.formats import markup, posts
from tabletop.formats.markdown import PARSER
from tabletop.formats.marks import faces_in_words
from tabletop.formats.markup import Post, PostLine, Span
from tabletop.formats.post_prose import prose
from tabletop.history.models import Audience
from tabletop.services import sharing

# Gives the whole address of a shared sheet from its token, or of a roll from its id.
Linker = Callable[[str], str]


def of_sheet(by: Viewer, public_id: str, link: Linker) -> tuple[str, Post]:
    """And the character's name."""
    found = sharing.sharing_of(by, public_id)
    post = posts.sheet(found.character.subject)
    if found.token:
        post += [[], [markup.link(link(found.token))]]
    return str(found.character), post


def of_roll(entry_id: str, link: Linker) -> Post:
    visible = sharing.public_roll(entry_id)
    entry = visible.entry
    who = next((each.name for each in visible.changes), entry.actor_name)
    return [
        [*posts.labelled(who or "A roll", f"{entry.text} → "), Span(entry.result, "b")]
        if entry.result
        else [Span(entry.text, "b")],
        [Span(faces_in_words(entry.throws, entry.typed), "i")],
        [markup.link(link(entry.public_id))],
    ]


def of_fight(by: Viewer, fight: FightId, call_id: str, span: str, link: Linker) -> Post:
    """The turn or the round that a call is in. It will be posted, so it holds no GM's secret."""
    viewpoint = viewpoint_of(by, fight)
    public = calls.not_undone(viewpoint.encounter.pk).exclude(entry__audience=Audience.SECRET)
    chosen = or_not_found(public.filter(entry__public_id=call_id).first())
    if span not in ("turn", "round"):
        raise NotFound
    wanted = public.filter(turn=chosen.turn) if span == "turn" else public
    post: list[PostLine] = [[Span(f"{viewpoint.encounter}, round {chosen.round}", "b")]]
    for call in wanted.filter(round=chosen.round).reverse():
        lines, entry = calls.visible_lines(viewpoint, call, in_public=True), call.entry
        if entry.kind != calls.TURN or lines or call.narration:
            post += [[], [Span(entry.text, "b")]]
            post += prose(PARSER.parse(call.narration), "i")
            post += [[Span(line.in_words)] for line in lines]
            post += [[markup.link(link(entry.public_id))]] if entry.public_roll else []
    return post


def of_standings(by: Viewer, campaign_id: str) -> Post:
    member = seat(by, campaign_id)
    post: list[PostLine] = [[Span(f"{member.campaign}: standings", "b")]]
    for place, each in enumerate(standings(member, in_public=True), 1):
        record, form = each.record, " ".join(result[:1].upper() for result in each.form)
        results = f"won {record['won']}, lost {record['lost']}, drawn {record['drawn']}"
        said = dotted(results, f"renown {record['renown']}", f"form {form}")
        post.append(posts.labelled(f"{place}. {each.name}", said))
    return post
