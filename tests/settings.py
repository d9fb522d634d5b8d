import atexit
import os
import shutil
import tempfile

for name in [each for each in os.environ if each.startswith("TABLETOP_")]:
    del os.environ[name]
os.environ["TABLETOP_DATA"] = tempfile.mkdtemp(prefix="tabletop-tests-")
atexit.register(shutil.rmtree, os.environ["TABLETOP_DATA"], ignore_errors=True)

from tabletop.settings import *  # noqa: E402, F403
from tabletop.settings import DATA, DATABASES, STORAGES  # noqa: E402

SECRET_KEY = "for tests only"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT = None
if not os.environ.get("DATABASE_URL"):
    # A file rather than memory, so that threads lock it as they do on a real server.
    DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}
DATABASES["default"]["CONN_MAX_AGE"] = 0
