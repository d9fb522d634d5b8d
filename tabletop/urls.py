from django.urls import include, path

# `campaigns` comes before `party`, or "new" would be taken for a campaign's id.
AREAS = (
    "games",
    "builder",
    "characters",
    "play",
    "campaigns",
    "party",
    "live",
    "approval",
    "consent",
    "members",
    "handover",
    "house_rules",
    "library",
    "enrolment",
    "npcs",
    "bestiary",
    "shelf",
    "downtime",
    "together",
    "inventory",
    "history",
    "journal",
    "threads",
    "pictures",
    "pitch",
    "book",
    "story",
    "fights",
    "boards",
    "printing",
    "sharing",
    "copying",
    "transfer",
    "tokens",
)

urlpatterns = [
    path("api/v1/", include("tabletop.api.urls")),
    *(path("", include(f"tabletop.web.{area}.urls")) for area in AREAS),
    path("account/", include("tabletop.web.accounts.urls")),
]

handler400 = "tabletop.web.kit.errors.unreadable"
handler404 = "tabletop.web.kit.errors.not_found"
handler500 = "tabletop.web.kit.errors.crashed"
# django-allauth looks for this one.
handler429 = "tabletop.web.kit.errors.too_many_tries"
