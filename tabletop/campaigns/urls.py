from django.urls import include, path

from tabletop.campaigns import house_rules, library_pages, people, views

one_campaign = [
    path("version", views.version, name="version"),
    path("settings/", views.configure, name="configure"),
    path("people/", people.people, name="people"),
    path("people/<slug:member_id>/", people.manage, name="manage_member"),
    path("invite/", people.invite, name="invite"),
    path("leave/", people.leave, name="leave"),
    path("rules/", house_rules.house_rules, name="house_rules"),
    path("rules/game/", house_rules.in_force, name="rules_in_force"),
    path("rules/preview/", house_rules.preview, name="preview_house_rules"),
    path("rules/save/", house_rules.save, name="save_house_rules"),
    path("library/", library_pages.overview, name="library"),
    path("library/new/<kind>/", library_pages.add, name="add_to_library"),
    path("library/edit/<key>/", library_pages.edit, name="edit_in_library"),
    path("library/offer/<key>/", library_pages.offer, name="offer_in_library"),
]

urlpatterns = [
    path("campaigns/", views.campaigns, name="campaigns"),
    path("campaigns/new/", views.start, name="start_campaign"),
    path("campaigns/<slug:campaign_id>/", include(one_campaign)),
    path("join/<slug:token>/", people.invitation, name="invitation"),
    path("join/<slug:token>/accept/", people.join, name="join"),
]
