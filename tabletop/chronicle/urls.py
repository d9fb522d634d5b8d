from django.urls import include, path

from tabletop.chronicle import journal, log, story

one_campaign = [
    path("log/", log.log, name="log"),
    path("roll/", log.roll, name="roll"),
    path("journal/", journal.journal, name="journal"),
    path("journal/new/", journal.begin, name="begin_journal_page"),
    path("journal/<slug:page_id>/", journal.edit, name="journal_page"),
    path("journal/<slug:page_id>/write/", journal.write, name="write_journal_page"),
    path("journal/<slug:page_id>/file/", journal.file, name="file_journal_page"),
    path("story/begin/<int:depth>/", story.begin, name="begin_division"),
    path("story/close/", story.close, name="close_division"),
]

urlpatterns = [path("campaigns/<slug:campaign_id>/", include(one_campaign))]
