from dataclasses import replace

from allauth.account.adapter import get_adapter
from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from rulesets.core.errors import Refusal
from tabletop.services import accounts, emails, guests
from tabletop.web.accounts import confirmation, visitors
from tabletop.web.accounts.forms import EmailForm, PasswordForm
from tabletop.web.kit.forms import answers_of
from tabletop.web.kit.guards import limited
from tabletop.web.kit.pages import go
from tabletop.web.kit.viewer import viewer_of, visitor_of


@login_required
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def account(request: HttpRequest) -> HttpResponse:
    by = viewer_of(request)
    form = EmailForm(accounts.user_of(by), request.POST or None)
    if form.is_valid():
        emails.set_email(by, email := form.cleaned_data["email"])
        messages.success(request, "Email saved." if email else "Email removed.")
        confirmation.send_link(request)
        return redirect("account")
    context = {
        "form": form,
        "unconfirmed": confirmation.awaited(request),
        "holdings": guests.holdings(visitor_of(request)),
    }
    return render(request, "account/account.html", context)


@require_POST
@login_required
def send_confirmation(request: HttpRequest) -> HttpResponse:
    confirmation.send_link(request)
    return redirect("account")


@login_required
def confirm_email(request: HttpRequest, key: str) -> HttpResponse:
    by, email, refusal = viewer_of(request), "", ""
    try:
        email = emails.to_confirm(by, key)
        if request.method == "POST":
            emails.confirm(by, key)
            return go(request, reverse("account"), "Email confirmed.")
    except Refusal as error:
        refusal = str(error)
    return render(request, "account/confirm_email.html", {"email": email, "refusal": refusal})


@login_required
def adopt(request: HttpRequest) -> HttpResponse:
    onward, refusal = request.GET.get("next", ""), ""
    if not get_adapter().is_safe_url(onward):
        onward = reverse("characters")
    if not (holdings := guests.holdings(visitor_of(request))):
        return HttpResponseRedirect(onward)
    if request.method == "POST":
        try:
            return visitors.adopt(request, HttpResponseRedirect(onward), answers_of(request))
        except Refusal as error:
            refusal = str(error)
    context = {"holdings": holdings, "onward": onward, "refusal": refusal}
    return render(request, "account/adopt.html", context)


@login_required
@limited("delete_account")
def delete(request: HttpRequest) -> HttpResponse:
    by, refusal = viewer_of(request), ""
    form = PasswordForm(accounts.user_of(by), request.POST or None)
    if form.is_valid():
        try:
            accounts.delete(by, answers_of(request))
        except Refusal as error:
            refusal = str(error)
        else:
            logout(request)
            return go(request, reverse("home"), "Your account is deleted.")
    question = accounts.ask_to_delete(by)
    fates = [replace(each, default=request.POST.get(each.key, "")) for each in question.inputs]
    context = {"form": form, "question": question, "fates": fates, "refusal": refusal}
    return render(request, "account/delete.html", context)
