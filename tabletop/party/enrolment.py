"""How a character comes into a campaign, and leaves it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from rulesets.core.errors import Refusal
from rulesets.core.inputs import choice
from tabletop.accounts.viewer import viewer_of
from tabletop.builder.starting import open_builder, starting_point, starting_points
from tabletop.campaigns.access import seat
from tabletop.characters.access import find, owned_by
from tabletop.characters.limits import check_room_in
from tabletop.characters.models import Character
from tabletop.characters.visitors import makes_a_draft
from tabletop.history.commit import create
from tabletop.history.record import note
from tabletop.site import answers
from tabletop.web.kit.dialogs import Dialog, asking
from tabletop.web.kit.pages import Notice, go, request_key


@makes_a_draft
@asking
def build(request: HttpRequest, campaign_id: str) -> Dialog:
    member = seat(request, campaign_id)
    campaign = member.campaign

    def submit(given: answers.Given) -> HttpResponse:
        # `create` knows a retry by the character's owner, and a kept character has none.
        if earlier := campaign.characters.filter(changes__entry__key=request_key(request)).first():
            return open_builder(request, earlier, given["start"])
        check_room_in(campaign)
        subject, text = starting_point(campaign.game, campaign.rules, given["start"])
        character = create(viewer_of(request), request_key(request), subject, text, member)
        if given.get("whose") == "kept":
            Character.objects.filter(pk=character.pk).update(owner=None, visitor="")
        return open_builder(request, character, given["start"])

    inputs = [starting_points(campaign.game)]
    if member.gm:
        whose = {"kept": "A player who is not signed in", "mine": "Me"}
        notes = {"kept": "You act for them, and can hand it over by a link."}
        inputs.append(choice("whose", "For", whose, notes=notes))
    return Dialog(
        "Build a character", inputs, "Start building", "Under this campaign's rules.", submit=submit
    )


@asking
def bring(request: HttpRequest, campaign_id: str) -> Dialog:
    member, viewer = seat(request, campaign_id), viewer_of(request)
    campaign = member.campaign
    free = owned_by(viewer).filter(system=campaign.system, campaign=None, deleted=None)
    options = {each.public_id: each for each in free.order_by("-updated")}
    if not options:
        raise Refusal(f"You have no {campaign.game.name} character outside a campaign. Build one.")

    def submit(given: answers.Given) -> Notice:
        if options[given["character"]].subject.character.npc:
            raise Refusal("That is a copy of an NPC, which is free of budgets. Build a character.")
        check_room_in(campaign)
        free.filter(public_id=given["character"]).update(campaign=campaign, archived=False)
        character = find(viewer, given["character"])
        character.standing = character.standing_when(finished=character.subject.character.finished)
        character.save(update_fields=["standing"])
        note(
            viewer,
            character,
            f"Came to {campaign}",
            kind="approval" if character.approved else "note",
        )
        return Notice(f"{character}: {character.get_standing_display().lower()}.")

    names = {key: str(each) for key, each in options.items()}
    inputs = [
        choice(
            "character",
            "Character",
            names,
            notes={k: c.subject.summary for k, c in options.items()},
        )
    ]
    help_ = (
        "The campaign's house rules will apply to it, and the GM will see its sheet and history."
    )
    return Dialog("Submit a character", inputs, "Submit", help_, submit=submit)


@asking
def withdraw(request: HttpRequest, public_id: str) -> Dialog:
    viewer = viewer_of(request)
    character = find(viewer, public_id)
    campaign = character.campaign
    if not campaign or character.kept:
        raise Http404

    def submit(given: answers.Given) -> HttpResponse:
        note(viewer, character, f"Left {campaign}")
        character.leave_campaign()
        return go(
            request, reverse("dashboard", args=[campaign.public_id]), f"{character} has left."
        )

    help_ = "Its player keeps it, with its gear and the campaign's house rules."
    return Dialog(f"Take {character} out of the campaign", [], "Take out", help_, submit=submit)
