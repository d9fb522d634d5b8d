"""All that is in some tables, read as cheaply as can be: tests compare it after every step."""

from django.db import connection


def rows_of(models):
    found = []
    with connection.cursor() as cursor:
        for each in models:
            cursor.execute(f'SELECT * FROM {each._meta.db_table} ORDER BY "{each._meta.pk.column}"')
            found.append(cursor.fetchall())
    return found
