from django.urls import path

from tabletop.web.fights import (
    attack_views,
    day_views,
    fair_views,
    lineup_views,
    round_views,
    spoils_views,
    turn_views,
    views,
)
from tabletop.web.kit.addresses import CAMPAIGN, DAY, FIGHT, FIGHTER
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
    path(f"{CAMPAIGN}/fair-fight/", fair_views.find, name="fair_fight"),
    path(f"{CAMPAIGN}/fair-fight/prepare/", fair_views.prepare, name="prepare_fair_fight"),
    path(f"{FIGHT}/spoils/", spoils_views.offer, name="offer_spoils"),
    path(
        f"{FIGHT}/spoils/leave/",
        get_or_post(spoils_views.ask_to_withdraw, spoils_views.withdraw),
        name="withdraw_spoils",
    ),
    path(
        f"{FIGHT}/spoils/share/",
        get_or_post(spoils_views.ask_to_share, spoils_views.share),
        name="share_spoils",
    ),
    path(
        f"{FIGHT}/spoils/add/<key>",
        get_or_post(spoils_views.ask_to_add, spoils_views.add),
        name="add_to_spoils",
    ),
    path(
        f"{FIGHT}/spoils/<slug:lot>/claim/",
        get_or_post(spoils_views.ask_to_claim, spoils_views.claim),
        name="claim_spoils",
    ),
    path(f"{FIGHT}/spoils/<slug:lot>/hold/", spoils_views.hold_back, name="hold_spoils"),
    path(
        f"{CAMPAIGN}/days/new/",
        get_or_post(day_views.ask_to_begin, day_views.begin),
        name="begin_day",
    ),
    path(f"{DAY}/", day_views.look, name="day"),
    path(f"{DAY}/bill.pdf", day_views.pdf, name="bill_pdf"),
    path(f"{DAY}/add/", get_or_post(day_views.ask_to_add, day_views.add), name="add_bout"),
    path(f"{DAY}/odds/", day_views.reckon, name="reckon_odds"),
    path(
        f"{DAY}/announce/",
        get_or_post(day_views.ask_to_announce, day_views.announce),
        name="announce_day",
    ),
    path(
        f"{DAY}/settings/",
        get_or_post(day_views.ask_to_configure, day_views.configure),
        name="configure_day",
    ),
    path(f"{DAY}/<slug:bout_id>/earlier/", day_views.move_up, name="move_bout_up"),
    path(f"{DAY}/<slug:bout_id>/off/", day_views.take_off, name="take_bout_off"),
]
