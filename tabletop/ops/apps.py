from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate

from tabletop.ops.backups.upgrading import before_migrating


class Ops(AppConfig):
    name = "tabletop.ops"

    def ready(self) -> None:
        # The signal is sent once for each app that has models, which this one has not.
        pre_migrate.connect(before_migrating, sender=apps.get_app_config("hosting"))
