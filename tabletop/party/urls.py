from django.urls import include, path

from tabletop.party import dashboard, enrolment, handover, npcs, review, stash, together

one_campaign = [
    path("", dashboard.dashboard, name="dashboard"),
    path("summary/", dashboard.summary, name="party_summary"),
    path("sheets.pdf", dashboard.all_sheets, name="party_pdf"),
    path("build/", enrolment.build, name="build_in_campaign"),
    path("bring/", enrolment.bring, name="bring_to_campaign"),
    path("npcs/", npcs.add, name="add_npcs"),
    path("stash/", stash.stash, name="stash"),
    path("together/<action>", together.together, name="together"),
]

one_character = [
    path("review/", review.review, name="review"),
    path("requests/<slug:request_id>/consent/", review.consent, name="consent"),
    path("requests/<slug:request_id>/decline/", review.decline, name="decline"),
    path("requests/dismiss/", review.dismiss, name="dismiss_declined"),
    path("gm-notes/", review.gm_notes, name="gm_notes"),
    path("withdraw/", enrolment.withdraw, name="withdraw"),
    path("hand-over/", handover.offer, name="offer_handover"),
    path("more/", npcs.copy, name="copy_npc"),
    path("reveal/", npcs.reveal, name="reveal"),
    path("give/<what>/", stash.give, name="give"),
]

urlpatterns = [
    path("campaigns/<slug:campaign_id>/", include(one_campaign)),
    path("characters/<slug:public_id>/", include(one_character)),
    path("take-over/<slug:token>/", handover.invitation, name="handover"),
    path("take-over/<slug:token>/accept/", handover.take_over, name="take_over"),
]
