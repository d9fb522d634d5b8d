from django.core.management.base import BaseCommand


class TabletopCommand(BaseCommand):
    # Django's checks load every route, which would double the time of most commands.
    requires_system_checks = []
