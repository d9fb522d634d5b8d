"""docs/hosting.md describes the environment variables that are read here."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from tabletop.hosting import data, environment, logs

A_YEAR = 365 * 24 * 60 * 60

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
DATA = data.folder()

DEBUG = False
SECRET_KEY = data.secret_key()

_public = environment.address("TABLETOP_URL", ("http", "https"), "https://games.example.org")
PUBLIC_URL = _public.geturl()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *filter(None, [_public.hostname])]
# Set by `serve --lan`.
LAN_URL = ""
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
# The addresses whose X-Forwarded-For and X-Forwarded-Proto are believed.
PROXIES = environment.networks("TABLETOP_PROXY")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
SECURE_HSTS_SECONDS = A_YEAR if SECURE_SSL_REDIRECT else 0
# HSTS for subdomains, and its preloading, would bind the host's other sites too.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SIGN_UP_OPEN = environment.one_of("TABLETOP_SIGN_UP", "open", "closed") == "open"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "allauth",
    "allauth.account",
    "tabletop.hosting",
    "tabletop.accounts",
    "tabletop.campaigns",
    "tabletop.characters",
    "tabletop.history",
    "tabletop.inventory",
    "tabletop.encounters",
    "tabletop.chronicle",
    "tabletop.threads",
    "tabletop.pictures",
    "tabletop.shelf",
    "tabletop.ops",
]

MIDDLEWARE = [
    "tabletop.hosting.middleware.health",
    "tabletop.hosting.middleware.log_requests",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "tabletop.api.kit.errors.as_json",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "tabletop.web.kit.screening.Screen",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "tabletop.web.accounts.visitors.keep_token",
    "tabletop.web.kit.errors.NotFoundAsPage",
]

ROOT_URLCONF = "tabletop.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "environment": "tabletop.web.kit.jinja.environment",
            "context_processors": ["django.contrib.messages.context_processors.messages"],
        },
    },
    # For the mail that django-allauth sends, and Django's own form widgets.
    {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True},
]

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA / data.DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    }
}
if _database := os.environ.get("DATABASE_URL"):
    _not_postgres = ImproperlyConfigured(
        "DATABASE_URL must be postgres://user:password@host:port/name"
    )
    if not _database.startswith(("postgres://", "postgresql://")):
        raise _not_postgres
    if not find_spec("psycopg"):
        raise ImproperlyConfigured('DATABASE_URL needs its driver: pip install "psycopg[binary]"')
    try:
        # Checking a kept connection before use is what lets pages recover when PostgreSQL restarts.
        DATABASES["default"] = dj_database_url.parse(
            _database, conn_max_age=None, conn_health_checks=True
        )
    except ValueError:
        raise _not_postgres from None
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# django-allauth counts its rate limits here, so every process must see the same cache.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "characters"
# Their cookies are a visitor's only key to their characters.
SESSION_COOKIE_AGE = A_YEAR
SESSION_ENGINE = "tabletop.hosting.sessions"
ACCOUNT_ADAPTER = "tabletop.web.accounts.adapter.Adapter"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_FORMS = {
    "reset_password": "tabletop.web.accounts.forms.AskForResetForm",
    "reset_password_from_key": "tabletop.web.accounts.forms.ResetForm",
}
# services/emails.py does it, because django-allauth's link works for whoever opens it.
ACCOUNT_EMAIL_VERIFICATION = "none"
# Signing up never says that an address is taken.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Tabletop] "
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# A "key" is the username or the email address that was typed.
ACCOUNT_RATE_LIMITS = {
    "signup": "30/m/ip",
    "login": "60/m/ip",
    "login_failed": "30/m/ip,5/5m/key",
    "reset_password": "20/m/ip,5/h/key",
    "reset_password_from_key": "30/m/ip",
    "change_password": "5/m/user",
    "manage_email": "10/m/user",
    "confirm_email": "5/h/key",
}

_mail = environment.address(
    "TABLETOP_MAIL", ("smtp", "smtp+tls", "smtps"), "smtp+tls://user:password@host:587"
)
SENDS_MAIL = bool(_mail.hostname)
if SENDS_MAIL:
    if not PUBLIC_URL:
        raise ImproperlyConfigured("TABLETOP_MAIL needs TABLETOP_URL, for the links in the mail.")
    EMAIL_HOST = _mail.hostname
    EMAIL_USE_SSL = _mail.scheme == "smtps"
    EMAIL_USE_TLS = _mail.scheme == "smtp+tls"
    EMAIL_PORT = _mail.port or (465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25)
    EMAIL_HOST_USER = unquote(_mail.username or "")
    EMAIL_HOST_PASSWORD = unquote(_mail.password or "")
    EMAIL_TIMEOUT = 20
    DEFAULT_FROM_EMAIL = os.environ.get("TABLETOP_MAIL_FROM", f"tabletop@{_public.hostname}")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'none'"],
        "script-src": ["'self'"],
        "style-src": ["'self'"],
        "img-src": ["'self'"],
        "connect-src": ["'self'"],
        "form-action": ["'self'"],
        "base-uri": ["'none'"],
        "frame-ancestors": ["'none'"],
    }
}
# A character file can be pasted into a form.
DATA_UPLOAD_MAX_MEMORY_SIZE = 12_000_000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 1_000
DATA_UPLOAD_MAX_NUMBER_FILES = 1
CSRF_FAILURE_VIEW = "tabletop.web.kit.errors.stale_form"

STATIC_URL = "/static/"
STATIC_ROOT = DATA / "static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "tabletop.hosting.static_files.Storage"},
}

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"format": "{asctime} {levelname} [{process}] {name}: {message}", "style": "{"}
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": [logs.without_secrets],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # A refused click is answered with a 4xx status, and is nothing for a host to read about.
        "django.request": {"level": "ERROR"},
        "tabletop": {"level": environment.one_of("TABLETOP_LOG", "warning", "info").upper()},
    },
}
