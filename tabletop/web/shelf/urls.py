from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.shelf import views

urlpatterns = [
    path(f"{CAMPAIGN}/shelf/", views.shelf, name="shelf"),
    path(f"{CAMPAIGN}/shelf/put/", get_or_post(views.ask_to_put, views.put), name="put_on_shelf"),
    path(f"{CAMPAIGN}/shelf/<slug:thing_id>/use/", views.use, name="use_from_shelf"),
    path("shelf/<slug:thing_id>/delete/", views.delete, name="delete_from_shelf"),
    path("shelf/<slug:thing_id>/restore/", views.restore, name="restore_to_shelf"),
]
