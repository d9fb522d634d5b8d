from django.urls import path

from tabletop.web.book import views
from tabletop.web.kit.addresses import CAMPAIGN

urlpatterns = [
    path(f"{CAMPAIGN}/book/", views.offer, name="book"),
    path(f"{CAMPAIGN}/book/<int:volume>.pdf", views.pdf, name="book_pdf"),
    path(f"{CAMPAIGN}/book/story.md", views.text, {"form": "markdown"}, name="book_markdown"),
    path(f"{CAMPAIGN}/book/story.txt", views.text, {"form": "bbcode"}, name="book_bbcode"),
]
