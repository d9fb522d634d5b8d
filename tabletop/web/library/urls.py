from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.library import views

urlpatterns = [
    path(f"{CAMPAIGN}/library/", views.shelves, name="library"),
    path(
        f"{CAMPAIGN}/library/new/<kind>/",
        get_or_post(views.ask_to_add, views.add),
        name="add_to_library",
    ),
    path(
        f"{CAMPAIGN}/library/edit/<key>/",
        get_or_post(views.ask_to_edit, views.edit),
        name="edit_in_library",
    ),
    path(f"{CAMPAIGN}/library/offer/<key>/", views.set_hidden, name="offer_in_library"),
]
