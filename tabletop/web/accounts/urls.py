from allauth.account import views as allauth
from django.urls import path, re_path

from tabletop.web.accounts import views
from tabletop.web.accounts.signing_up import SignUp

# django-allauth finds its own views by these names.
urlpatterns = [
    path("", views.account, name="account"),
    path("delete/", views.delete, name="delete_account"),
    path("guest/", views.adopt, name="adopt"),
    path("email/send/", views.send_confirmation, name="send_confirmation"),
    path("email/confirm/<str:key>/", views.confirm_email, name="confirm_email"),
    path("sign-up/", SignUp.as_view(), name="account_signup"),
    path("sign-in/", allauth.login, name="account_login"),
    path("sign-out/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/", allauth.password_change, name="account_change_password"),
    path("reset/", allauth.password_reset, name="account_reset_password"),
    path("reset/sent/", allauth.password_reset_done, name="account_reset_password_done"),
    path(
        "reset/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^reset/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
]
