from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tabletop.accounts.models import User
from tabletop.hosting.mail import send_soon
from tabletop.web.accounts import confirmation, visitors


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.SIGN_UP_OPEN

    def get_reset_password_from_key_url(self, key: str) -> str:
        # Never from the request's Host header, which whoever asks for the reset can choose.
        uid, _, token = key.partition("-")
        path = reverse("account_reset_password_from_key", kwargs={"uidb36": uid, "key": token})
        return settings.PUBLIC_URL + path

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # django-allauth's has the Host header in it, so another port there would start a new count.
        return str(credentials.get("username") or credentials.get("email", "")).lower()

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:
            return False

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        site = {"current_site": {"name": "Tabletop", "domain": settings.PUBLIC_URL}}
        send_soon(self.render_mail(template_prefix, email, site | context))

    def post_login(self, request: HttpRequest, user: User, **how: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **how)
        if how["signup"]:
            confirmation.send_link(request)
            return visitors.adopt(request, response, {})
        confirmation.remind(request)
        return visitors.ask_first(request, response)
