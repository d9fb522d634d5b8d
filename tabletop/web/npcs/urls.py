from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.npcs import roster_views, views

urlpatterns = [
    path(f"{CAMPAIGN}/npcs/", get_or_post(views.ask_to_add, views.add), name="add_npcs"),
    path(f"{CHARACTER}/more/", get_or_post(views.ask_to_copy, views.copy), name="copy_npc"),
    path(f"{CHARACTER}/reveal/", views.reveal, name="reveal"),
    path(f"{CHARACTER}/owner/", get_or_post(views.ask_to_give, views.give), name="give_companion"),
    path(f"{CAMPAIGN}/npcs/all/", roster_views.listing, name="npcs"),
    path(f"{CAMPAIGN}/npcs/cards.pdf", roster_views.print_cards, name="npc_cards"),
    path(
        f"{CAMPAIGN}/npcs/arrange/",
        get_or_post(roster_views.ask_to_arrange, roster_views.arrange),
        name="arrange_npcs",
    ),
]
