"""Signing up counts once, though its form is sent twice."""

from typing import Any, cast

from allauth.account.forms import LoginForm
from allauth.account.views import SignupView
from django.db import IntegrityError
from django.http import HttpResponse


class SignUp(SignupView):  # type: ignore[misc]
    def form_valid(self, form: Any) -> HttpResponse:
        try:
            return cast(HttpResponse, super().form_valid(form))
        except IntegrityError:
            # The name was taken between checking the form and saving it.
            again = self.get_form_class()(**self.get_form_kwargs())
            if again.is_valid():
                raise
            return self.form_invalid(again)

    def form_invalid(self, form: Any) -> HttpResponse:
        """The browser may never have had the first answer, so the same password signs in."""
        if form.has_error("username", "username_taken"):
            given = {"login": form.data["username"], "password": form.data.get("password1")}
            # Through this form, a wrong password counts towards the limit on guessing.
            signing_in = LoginForm(given, request=self.request)
            if signing_in.is_valid():
                return cast(HttpResponse, signing_in.login(self.request, self.get_success_url()))
        return cast(HttpResponse, super().form_invalid(form))
