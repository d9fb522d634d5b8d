import json
from zipfile import ZipFile

import pytest

from tests import postgres
from tests.server import manage

SQLITE = {"DATABASE_URL": ""}
either_database = pytest.mark.parametrize(
    "database",
    [
        pytest.param(SQLITE, id="sqlite"),
        pytest.param({}, id="postgresql", marks=postgres.only_on_postgres),
    ],
)

PRINT_EVERY_ROW = """
import json
from django.apps import apps
def exact(value):
    return value.isoformat() if hasattr(value, "isoformat") else bytes(value).hex()
models = apps.get_models(include_auto_created=True)
rows = {each._meta.label_lower: list(each.objects.order_by("pk").values()) for each in models}
print(json.dumps(rows, default=exact))
"""


def shell(data, code, **more):
    return manage(data, "shell", "--no-imports", "-c", code, **more)


def every_row(data, **more):
    """Read without any of the code that makes backups."""
    return json.loads(shell(data, PRINT_EVERY_ROW, **more))


def files_in(backup):
    with ZipFile(backup) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def rows_in(backup, label):
    files = files_in(backup)
    columns = json.loads(files["manifest.json"])["tables"][label]["columns"]
    lines = files[f"tables/{label}.jsonl"].splitlines()
    return [dict(zip(columns, json.loads(line), strict=True)) for line in lines]
