from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.story import views

urlpatterns = [
    path(
        f"{CAMPAIGN}/story/begin/<int:depth>/",
        get_or_post(views.ask_to_begin, views.begin),
        name="begin_division",
    ),
    path(
        f"{CAMPAIGN}/story/close/",
        get_or_post(views.ask_to_close, views.close),
        name="close_division",
    ),
]
