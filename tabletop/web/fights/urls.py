from django.urls import path

from tabletop.web.fights import attack_views, lineup_views, round_views, turn_views, views
from tabletop.web.kit.addresses import CAMPAIGN, FIGHT, FIGHTER
from tabletop.web.kit.dialogs import get_or_post

urlpatterns = [
    path(f"{CAMPAIGN}/fights/", views.fights, name="encounters"),
    path(
        f"{CAMPAIGN}/fights/new/",
        get_or_post(lineup_views.ask_to_prepare, lineup_views.prepare),
        name="prepare_encounter",
    ),
    path(f"{FIGHT}/", views.fight, name="encounter"),
    path(f"{FIGHT}/rehearse/", views.rehearse, name="rehearse"),
    path(
        f"{FIGHT}/settings/",
        get_or_post(lineup_views.ask_to_configure, lineup_views.configure),
        name="configure_encounter",
    ),
    path(
        f"{FIGHT}/add/", get_or_post(lineup_views.ask_to_add, lineup_views.add), name="add_fighters"
    ),
    path(f"{FIGHT}/round/", round_views.next_round, name="next_round"),
    path(
        f"{FIGHT}/narrate/",
        get_or_post(turn_views.ask_to_narrate, turn_views.narrate),
        name="narrate",
    ),
    path(
        f"{FIGHT}/end/", get_or_post(round_views.ask_to_end, round_views.end), name="end_encounter"
    ),
    path(f"{FIGHT}/call-off/", attack_views.call_off, name="call_off"),
    path(f"{FIGHT}/calls/<slug:call_id>/undo/", round_views.undo, name="undo_call"),
    path(
        f"{FIGHT}/calls/<slug:call_id>/outcome/",
        get_or_post(attack_views.ask_to_overrule, attack_views.overrule),
        name="overrule",
    ),
    path(
        f"{FIGHTER}/attack/",
        get_or_post(attack_views.ask_to_attack, attack_views.attack),
        name="attack",
    ),
    path(f"{FIGHTER}/answer/", attack_views.answer, name="answer_attack"),
    path(
        f"{FIGHTER}/move/<key>",
        get_or_post(turn_views.ask_to_move, turn_views.move),
        name="fight_move",
    ),
    path(f"{FIGHTER}/end-turn/", turn_views.end_turn, name="end_turn"),
    path(f"{FIGHTER}/delay/", get_or_post(turn_views.ask_to_delay, turn_views.delay), name="delay"),
    path(
        f"{FIGHTER}/defense/",
        get_or_post(turn_views.ask_to_prefer, turn_views.prefer),
        name="prefer_defense",
    ),
    path(
        f"{FIGHTER}/arrange/",
        get_or_post(lineup_views.ask_to_arrange, lineup_views.arrange),
        name="arrange_fighter",
    ),
]
