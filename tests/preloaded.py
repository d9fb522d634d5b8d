"""What every process of `tests.forking` starts with. None of it may read the settings."""

import gc
from importlib import import_module

from django.conf import settings

from rulesets.core.discovery import games

LIBRARIES = """
    a2wsgi dj_database_url jinja2 markdown_it PIL.Image platformdirs psycopg segno typst uvicorn
    django.contrib.auth django.contrib.staticfiles.storage
    django.core.mail django.core.management.commands.migrate django.core.serializers.json
    django.core.wsgi django.db.backends.sqlite3.base django.db.models django.forms
    django.template.defaulttags django.views.generic tests.forking
"""

for name in LIBRARIES.split():
    import_module(name)
games()
assert not settings.configured
# The collector would otherwise go through all this in every process, and copy its pages.
gc.freeze()
gc.set_threshold(50_000)
