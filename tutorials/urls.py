from django.urls import path, re_path

from tutorials.models.tutorial import MAIN_SLUGS
from tutorials.reading import game_page, views
from tutorials.reading.offline import views as offline
from tutorials.reading.practice import views as practice
from tutorials.reading.search import views as search

app_name = "tutorials"

SLUG = "[-a-zA-Z0-9_]+"

urlpatterns = [
    path("search", search.search, name="search"),
    path("my/offline", offline.saved, name="offline"),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("<slug:slug>/offline.json", offline.listing, name="listing"),
    re_path(rf"^(?P<game>{SLUG})/(?P<slug>{'|'.join(MAIN_SLUGS)})$", views.tutorial, name="main"),
    path("<slug:game>/tutorial/<slug:slug>", views.tutorial, name="further"),
    path("<slug:game>/tutorial/<slug:slug>/card.png", views.card, name="card"),
    path("<slug:slug>/print", views.kit, name="print"),
    path("<slug:slug>/practice", practice.new, name="practice"),
    re_path(
        rf"^(?P<slug>{SLUG})/practice/(?P<name>{SLUG}(?:/{SLUG})?)$", practice.show, name="puzzle"
    ),
    path("<slug:slug>/daily", practice.daily, name="daily"),
    path("<slug:game>/learn/<slug:event>", views.learn, name="learn"),
    path("<slug:game>", game_page.show, name="game"),
]
