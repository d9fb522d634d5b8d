"""What has changed, for whoever follows campaigns."""

from django.db.models import F

from tabletop.campaigns.models import Campaign, Member, version


def changes_since(seen: dict[int, int | None]) -> tuple[dict[int, int], dict[int, str]]:
    """The campaigns that have moved on from `seen`, and the version for each of their members."""
    now = dict(Campaign.objects.filter(pk__in=seen).values_list("pk", "gm_version"))
    moved = {key: now.get(key, -1) for key in seen if now.get(key, -1) != seen[key]}
    members = Member.objects.filter(campaign__in=moved, campaign__deleted=None).values_list(
        "pk", "role", "campaign__gm_version", F("campaign__player_version") + F("own_version")
    )
    return moved, {pk: version(role != Member.Role.PLAYER, *both) for pk, role, *both in members}
