from allauth.account.models import EmailAddress
from allauth.decorators import rate_limit
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tabletop.accounts.models import User
from tabletop.web.accounts.forms import EmailForm


@login_required
@rate_limit(action="manage_email")  # type: ignore[untyped-decorator]
def account(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = EmailForm(user, request.POST or None)
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        # django-allauth would go on sending resets to its own copy of the old address.
        EmailAddress.objects.filter(user=user).delete()
        messages.success(request, "Email saved." if user.email else "Email removed.")
        return redirect("account")
    return render(request, "account/account.html", {"form": form})
