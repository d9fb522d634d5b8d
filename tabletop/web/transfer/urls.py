from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER
from tabletop.web.transfer import preparing_views, views

urlpatterns = [
    path("character-file.schema.json", views.schema, name="schema"),
    path("import/character/", views.import_character, name="import_character"),
    path("import/character/send/", views.receive_character, name="receive_character"),
    path("import/campaign/", views.import_campaign, name="import_campaign"),
    path("import/campaign/send/", views.receive_campaign, name="receive_campaign"),
    path(f"{CHARACTER}/character.json", views.export_character, name="export_character"),
    path(f"{CHARACTER}/update/", views.update_character, name="update_character"),
    path(f"{CHARACTER}/update/send/", views.receive_update, name="receive_update"),
    path(f"{CAMPAIGN}/campaign.zip", views.export_campaign, name="export_campaign"),
    path(f"{CAMPAIGN}/library.csv", views.export_library, name="export_library"),
    path(f"{CAMPAIGN}/library/import/", views.import_library, name="import_library"),
    path(f"{CAMPAIGN}/library/send/", views.receive_library, name="receive_library"),
    path("shelf/pack.json", preparing_views.export_pack, name="export_pack"),
    path(f"{CAMPAIGN}/shelf/import/", preparing_views.import_pack, name="import_pack"),
    path(f"{CAMPAIGN}/shelf/send/", preparing_views.receive_pack, name="receive_pack"),
    path(f"{CAMPAIGN}/npcs/import/", preparing_views.import_npc, name="import_npc"),
    path(f"{CAMPAIGN}/npcs/send/", preparing_views.receive_npc, name="receive_npc"),
    path("account/everything.zip", views.export_account, name="export_account"),
]
