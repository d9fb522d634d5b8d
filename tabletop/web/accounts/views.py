from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from rulesets.core.errors import Refusal
from tabletop.services import accounts
from tabletop.web.accounts.forms import EmailForm, PasswordForm
from tabletop.web.kit.guards import limited
from tabletop.web.kit.pages import go
from tabletop.web.kit.viewer import viewer_of


@login_required
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def account(request: HttpRequest) -> HttpResponse:
    by = viewer_of(request)
    form = EmailForm(accounts.user_of(by), request.POST or None)
    if form.is_valid():
        try:
            accounts.set_email(by, email := form.cleaned_data["email"])
        except Refusal as refusal:
            form.add_error("email", str(refusal))
        else:
            messages.success(request, "Email saved." if email else "Email removed.")
            return redirect("account")
    return render(request, "account/account.html", {"form": form})


@login_required
@limited("delete_account")
def delete(request: HttpRequest) -> HttpResponse:
    by = viewer_of(request)
    form = PasswordForm(accounts.user_of(by), request.POST or None)
    if form.is_valid():
        accounts.delete(by)
        logout(request)
        return go(request, reverse("home"), "Your account is deleted.")
    return render(request, "account/delete.html", {"form": form, "heirs": accounts.heirs(by)})
