"""The benchmark's own process. `bench` starts it with an empty data folder."""

import json
import os
import sys

import django

from tabletop.hosting import data

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tabletop.settings"
    data.prepare()
    django.setup()
    from tabletop.ops.bench.measuring import measure

    json.dump(measure(int(sys.argv[1])), sys.stdout)
