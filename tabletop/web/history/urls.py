from django.urls import path

from tabletop.web.history import views
from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER

urlpatterns = [
    path(f"{CHARACTER}/history/", views.of_character, name="history"),
    path(f"{CHARACTER}/undo/<slug:entry_id>/", views.undo_entry, name="undo"),
    path(f"{CAMPAIGN}/log/", views.log, name="log"),
]
