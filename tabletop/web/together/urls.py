from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN
from tabletop.web.kit.dialogs import get_or_post
from tabletop.web.together import views

urlpatterns = [
    path(f"{CAMPAIGN}/together/<action>", get_or_post(views.ask_to_do, views.do), name="together"),
]
