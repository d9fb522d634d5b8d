"""A picture is exactly as secret as what holds it."""

from tabletop.campaigns.models import Campaign, Member
from tabletop.chronicle.access import find_page, may_write
from tabletop.chronicle.access import tell_readers as tell_page_readers
from tabletop.errors import NotFound, or_not_found
from tabletop.pictures.models import Picture
from tabletop.threads.access import find_post, may_bin, tell_readers


def may_remove(member: Member, picture: Picture) -> bool:
    """A player cannot take one out of a post, whose earlier versions stay readable."""
    if picture.draft_id:
        return picture.uploader == member.public_id
    return may_write(member, picture.page) if picture.page else member.gm


def find_picture(member: Member, picture_id: str) -> Picture:
    """One under a board is found through its fight."""
    pictures = member.campaign.pictures.filter(of_a_board=False)
    picture = or_not_found(pictures.filter(public_id=picture_id).first())
    if picture.page:
        find_page(member, picture.page.public_id)
    if picture.post:
        post = find_post(member, picture.post.public_id)
        if post.deleted and not may_bin(member, post):
            raise NotFound
    if (picture.deleted or picture.draft_id) and not may_remove(member, picture):
        raise NotFound
    return picture


def banner_of(campaign: Campaign) -> Picture | None:
    return campaign.pictures.filter(banner=True, deleted=None).last()


def tell_viewers(campaign: Campaign, picture: Picture) -> None:
    if picture.page:
        tell_page_readers(campaign, picture.page)
    elif picture.post:
        tell_readers(campaign, picture.post.thread, picture.post.whisper)
    elif picture.banner:
        campaign.touch()
    else:
        campaign.touch_only([picture.uploader])
