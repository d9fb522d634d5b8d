from django.urls import path

from tabletop.web.bestiary import views
from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER
from tabletop.web.kit.dialogs import get_or_post

BESTIARY = f"{CAMPAIGN}/bestiary"
write = get_or_post(views.ask_to_write, views.write)

urlpatterns = [
    path(f"{BESTIARY}/", views.browse, name="bestiary"),
    path(f"{BESTIARY}/cards.pdf", views.print_cards, name="bestiary_cards"),
    path(f"{BESTIARY}/write/", write, name="write_creature"),
    path(f"{BESTIARY}/<slug:foe>/write/", write, name="vary_creature"),
    path(
        f"{BESTIARY}/<slug:foe>/add/", get_or_post(views.ask_to_add, views.add), name="add_creature"
    ),
    path(
        f"{CHARACTER}/stat-block/",
        get_or_post(views.ask_to_rewrite, views.rewrite),
        name="stat_block",
    ),
]
