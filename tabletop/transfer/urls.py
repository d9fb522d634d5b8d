from django.urls import path

from tabletop.transfer import account, campaigns, characters, library

urlpatterns = [
    path("character-file.schema.json", characters.schema, name="schema"),
    path("import/character/", characters.form, name="import_character"),
    path("import/character/send/", characters.receive, name="receive_character"),
    path("import/campaign/", campaigns.form, name="import_campaign"),
    path("import/campaign/send/", campaigns.receive, name="receive_campaign"),
    path("characters/<slug:public_id>/character.json", characters.export, name="export_character"),
    path("campaigns/<slug:campaign_id>/campaign.zip", campaigns.export, name="export_campaign"),
    path("campaigns/<slug:campaign_id>/hand-back/", campaigns.hand_back, name="hand_back"),
    path("campaigns/<slug:campaign_id>/library.csv", library.export, name="export_library"),
    path("campaigns/<slug:campaign_id>/library/import/", library.form, name="import_library"),
    path("campaigns/<slug:campaign_id>/library/send/", library.receive, name="receive_library"),
    path("account/everything.zip", account.export, name="export_account"),
    path("account/delete/", account.delete, name="delete_account"),
]
