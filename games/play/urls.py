from django.urls import include, path

from games.play.forms import LocalForm, OnlineForm
from games.play.views import diagrams, match, rooms, setup

app_name = "play"

match_patterns = [
    path("replay/<int:number>", match.replay, name="replay"),
    path("events", rooms.no_events, name="events"),
    path("seat/<slug:secret>", rooms.claim_seat, name="claim"),
    path("card.png", rooms.card, name="card"),
]

urlpatterns = [
    path("join", rooms.find_room, name="find"),
    path("forget", setup.forget, name="forget"),
    path("<slug:slug>/local", setup.setup, {"form_class": LocalForm}, name="local"),
    path("<slug:slug>/online", setup.setup, {"form_class": OnlineForm}, name="online"),
    path("<slug:slug>/diagram.svg", diagrams.diagram_svg, name="svg"),
    path("<slug:slug>/diagram.png", diagrams.diagram_png, name="png"),
    path("<slug:slug>/play/<slug:key>", match.play, name="match"),
    path("<slug:slug>/play/<slug:key>/", include(match_patterns)),
]
