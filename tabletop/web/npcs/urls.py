from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.npcs import views

urlpatterns = [
    path(f"{CAMPAIGN}/npcs/", get_or_post(views.ask_to_add, views.add), name="add_npcs"),
    path(f"{CHARACTER}/more/", get_or_post(views.ask_to_copy, views.copy), name="copy_npc"),
    path(f"{CHARACTER}/reveal/", views.reveal, name="reveal"),
]
