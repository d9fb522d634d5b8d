from django.urls import path

from tabletop.history import views

urlpatterns = [
    path("characters/<slug:public_id>/history/", views.history, name="history"),
    path("characters/<slug:public_id>/undo/<slug:entry_id>/", views.undo, name="undo"),
]
