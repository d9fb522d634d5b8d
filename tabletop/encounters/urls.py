from django.urls import URLPattern, URLResolver, include, path

from tabletop.encounters import attacks, lineup, turns, views
from tabletop.services.fights import rehearsals

one_fighter = [
    path("attack/", attacks.attack, name="attack"),
    path("answer/", attacks.answer, name="answer_attack"),
    path("move/<key>", turns.move, name="fight_move"),
    path("end-turn/", turns.end_turn, name="end_turn"),
    path("delay/", turns.delay, name="delay"),
    path("defense/", turns.prefer, name="prefer_defense"),
    path("arrange/", lineup.arrange, name="arrange_fighter"),
]

one_encounter: list[URLPattern | URLResolver] = [
    path("", views.encounter, name="encounter"),
    path("settings/", lineup.configure, name="configure_encounter"),
    path("add/", lineup.add, name="add_fighters"),
    path("round/", turns.next_round, name="next_round"),
    path("narrate/", turns.narrate, name="narrate"),
    path("call-off/", attacks.call_off, name="call_off"),
    path("end/", turns.end, name="end_encounter"),
    path("rehearse/", rehearsals.rehearse, name="rehearse"),
    path("calls/<slug:call_id>/undo/", turns.undo, name="undo_call"),
    path("calls/<slug:call_id>/outcome/", attacks.overrule, name="overrule"),
    path("fighters/<slug:fighter_id>/", include(one_fighter)),
]

urlpatterns = [
    path("campaigns/<slug:campaign_id>/fights/", views.encounters, name="encounters"),
    path("campaigns/<slug:campaign_id>/fights/new/", lineup.prepare, name="prepare_encounter"),
    path("campaigns/<slug:campaign_id>/fights/<slug:encounter_id>/", include(one_encounter)),
]
