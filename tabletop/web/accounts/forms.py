from typing import Any

from allauth.account import forms as allauth
from allauth.core import context, ratelimit
from django import forms

from tabletop.accounts.models import User
from tabletop.services import emails


class PasswordForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data, initial={"email": user.email})
        self.user = user

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


class EmailForm(PasswordForm):
    email = forms.EmailField(required=False, max_length=254)
    field_order = ["email", "password"]


class AskForResetForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        # django-allauth would fall back on addresses that nobody has confirmed.
        email: str = self.cleaned_data["email"].lower()
        self.users = emails.owners_of(email)
        return email


class ResetForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def save(self) -> None:
        super().save()
        # django-allauth lifts a lockout only by email address, and ours are by username.
        ratelimit.clear(context.request, action="login_failed", key=self.user.username.lower())
