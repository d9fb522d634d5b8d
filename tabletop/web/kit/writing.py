"""Drawing posts and entries of the journal."""

from functools import lru_cache

from tabletop.campaigns.models import Campaign
from tabletop.formats.writing import Filling, Writing
from tabletop.services.handouts import Handout, Link
from tabletop.web.kit.addresses import url

# Every open page draws the same posts again whenever anything in the campaign changes.
written = lru_cache(maxsize=512)(Writing.html)
excerpt = lru_cache(maxsize=512)(Writing.excerpt)


def _address(link: Link, campaign: Campaign) -> str:
    if link.page:
        return url("handout", campaign.public_id, link.page)
    return link.character and url("sheet", link.character)


def linked(handout: Handout, campaign: Campaign) -> Writing:
    links = (Filling(each.name, "loose", _address(each, campaign)) for each in handout.links)
    return Writing(handout.page.text, (), tuple(links))
