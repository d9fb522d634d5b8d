from django.urls import path

from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.tokens import views

urlpatterns = [
    path("account/tokens/", views.my_tokens, name="tokens"),
    path("account/tokens/new/", get_or_post(views.ask_to_make, views.make), name="make_token"),
    path("account/tokens/<slug:token_id>/revoke/", views.revoke, name="revoke_token"),
]
