from django.urls import path

from tabletop.web.approval import views
from tabletop.web.kit.addresses import CHARACTER
from tabletop.web.kit.dialogs import get_or_post

urlpatterns = [
    path(f"{CHARACTER}/review/", get_or_post(views.ask_to_review, views.review), name="review"),
]
