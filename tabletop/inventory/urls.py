from django.urls import path

from tabletop.inventory import views

urlpatterns = [path("characters/<slug:public_id>/gear/", views.inventory, name="inventory")]
