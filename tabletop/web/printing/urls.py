from django.urls import path

from tabletop.web.kit.addresses import CAMPAIGN, CHARACTER
from tabletop.web.printing import views

urlpatterns = [
    path(f"{CHARACTER}/sheet.pdf", views.sheet, name="pdf"),
    path(f"{CAMPAIGN}/sheets.pdf", views.party, name="party_pdf"),
    path("shared/<slug:token>/sheet.pdf", views.shared, name="shared_pdf"),
    path("games/<slug>/blank.pdf", views.blank, name="blank_pdf"),
]
