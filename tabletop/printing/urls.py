from django.urls import path

from tabletop.printing import views

urlpatterns = [
    path("characters/<slug:public_id>/sheet.pdf", views.sheet, name="pdf"),
    path("games/<slug>/blank.pdf", views.blank, name="blank_pdf"),
]
