"""The real settings, less two costs that every server of a test run would pay again."""

import os

from django.conf import global_settings
from jinja2 import FileSystemBytecodeCache

from tabletop.settings import *  # noqa: F403
from tabletop.settings import TEMPLATES

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    *global_settings.PASSWORD_HASHERS,
]
TEMPLATES[0]["OPTIONS"]["bytecode_cache"] = FileSystemBytecodeCache(
    os.environ["COMPILED_TEMPLATES"]
)
