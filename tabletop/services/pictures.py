"""Pictures in posts and in the journal, and a campaign's banner."""

from typing import Any, Literal, NamedTuple

from django.db import transaction
from django.db.models import Count, Sum
from django.utils import timezone

from rulesets.core.action import Answers
from rulesets.core.errors import Refusal
from rulesets.core.inputs import text
from tabletop.accounts.viewer import Viewer
from tabletop.campaigns.access import seat
from tabletop.campaigns.models import Campaign, Member
from tabletop.chronicle.access import find_page
from tabletop.errors import NotAllowed, NotFound
from tabletop.formats import pictures
from tabletop.history.events import Event
from tabletop.history.models import Audience
from tabletop.history.receipts import once
from tabletop.history.record import announce
from tabletop.limits import MAX_PICTURE_BYTES, MAX_PICTURES, MAX_PICTURES_TOGETHER
from tabletop.pictures.access import find_picture, may_remove, tell_viewers
from tabletop.pictures.models import Picture
from tabletop.services.questions import Question
from tabletop.threads.access import check_open, find_thread

CAPTION = text("caption", "Caption", help="It is also what a screen reader says.")


class Holder(NamedTuple):
    """The draft of a post in a thread, an entry of the journal, or the campaign's banner."""

    kind: Literal["draft", "page", "banner"]
    id: str = ""


def _place(member: Member, holder: Holder) -> dict[str, Any]:
    if holder.kind == "page":
        return {"page": find_page(member, holder.id, to_write=True)}
    if holder.kind == "draft":
        check_open(thread := find_thread(member, holder.id))
        return {"draft": thread, "uploader": member.public_id}
    if not member.gm:
        raise NotFound
    return {"banner": True}


def _in_use(campaign: Campaign, *, bin_too: bool = False) -> tuple[int, int]:
    rows = campaign.pictures.all() if bin_too else campaign.pictures.filter(deleted=None)
    found = rows.aggregate(number=Count("pk"), size=Sum("size", default=0))
    return found["number"], found["size"]


def _question(member: Member) -> Question:
    help_ = f"A campaign can hold {MAX_PICTURE_BYTES // 10**6} MB of pictures."
    # To a player, the figure would give away that there are secret ones.
    help_ += f" This one has {_in_use(member.campaign)[1] / 10**6:.1f} MB." * member.gm
    return Question("Add a picture", [CAPTION], "Add it", help_, fluid=True)


def ask_to_add(by: Viewer, campaign_id: str, holder: Holder) -> Question:
    member = seat(by, campaign_id)
    _place(member, holder)
    return _question(member)


def _check_room(campaign: Campaign, size: int) -> None:
    number, used = _in_use(campaign)
    if number >= MAX_PICTURES or used + size > MAX_PICTURE_BYTES:
        raise Refusal(
            f"A campaign can hold {MAX_PICTURES:,} pictures, and {MAX_PICTURE_BYTES // 10**6} MB "
            "of them. A GM can remove some to make room."
        )


def _make_room(campaign: Campaign, size: int) -> None:
    """The bin gives way, from its oldest."""
    number, used = _in_use(campaign, bin_too=True)
    for each in campaign.pictures.exclude(deleted=None).order_by("deleted"):
        if number < MAX_PICTURES and used + size <= MAX_PICTURE_BYTES:
            return
        number, used = number - 1, used - each.size
        each.delete()


def new_picture(campaign: Campaign, jpeg: bytes, **fields: Any) -> Picture:
    width, height = pictures.size_of(jpeg)
    return Picture(
        campaign=campaign, jpeg=jpeg, size=len(jpeg), width=width, height=height, **fields
    )


def add(
    by: Viewer, key: str, campaign_id: str, holder: Holder, content: bytes, answers: Answers
) -> Picture:
    caption = ask_to_add(by, campaign_id, holder).check(answers)["caption"]
    if not content:
        raise Refusal("Choose a picture first.")
    jpeg = pictures.reencoded(content)
    with transaction.atomic():
        once(key)
        # Again, to lock it now that the slow work is done.
        member = seat(by, campaign_id)
        campaign, place = member.campaign, _place(member, holder)
        beside = campaign.pictures.filter(deleted=None, **place)
        if holder.kind == "banner":
            beside.update(deleted=timezone.now())
        if beside.count() >= MAX_PICTURES_TOGETHER:
            raise Refusal(f"A post or an entry can have {MAX_PICTURES_TOGETHER} pictures.")
        _check_room(campaign, len(jpeg))
        _make_room(campaign, len(jpeg))
        picture = new_picture(
            campaign, jpeg, caption=caption, **{"uploader": member.public_id} | place
        )
        picture.save()
        tell_viewers(campaign, picture)
        return picture


def store_for_a_board(member: Member, jpeg: bytes) -> Picture:
    _check_room(member.campaign, len(jpeg))
    _make_room(member.campaign, len(jpeg))
    picture = new_picture(member.campaign, jpeg, of_a_board=True, uploader=member.public_id)
    picture.save()
    return picture


def jpeg(by: Viewer, campaign_id: str, picture_id: str) -> bytes:
    return bytes(find_picture(seat(by, campaign_id), picture_id).jpeg)


@transaction.atomic
def remove(
    by: Viewer, key: str, campaign_id: str, picture_id: str, *, back: bool = False
) -> Picture:
    """To the bin, or `back` from it."""
    once(key)
    member = seat(by, campaign_id)
    picture = find_picture(member, picture_id)
    if not may_remove(member, picture):
        raise NotAllowed("Only a GM can remove this picture.")
    if bool(picture.deleted) == back:
        if back and picture.banner:
            member.campaign.pictures.filter(banner=True, deleted=None).update(
                deleted=timezone.now()
            )
        picture.deleted = None if back else timezone.now()
        picture.save(update_fields=["deleted"])
        if not (back or picture.draft_id):
            announce(member, Event.PICTURE_REMOVED.of(), audience=Audience.SECRET)
        tell_viewers(member.campaign, picture)
    return picture
