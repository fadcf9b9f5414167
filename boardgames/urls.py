from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.templatetags.static import static
from django.urls import include, path, re_path
from django.utils.functional import lazy
from django.views.generic import RedirectView

from boardgames import errors, views
from boardgames.feedback.views import feedback
from boardgames.sitemap import Pages
from tutorials.reading.offline import views as offline
from tutorials.reading.views import upload

urlpatterns = [
    path("admin/", admin.site.urls),
    path("admin", RedirectView.as_view(pattern_name="admin:index", permanent=True)),
    path("healthz", views.health),
    path("robots.txt", views.robots),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": Pages}}, name="sitemap"),
    path("favicon.ico", RedirectView.as_view(url=lazy(static, str)("icons/icon.png"))),
    path("service-worker.js", offline.worker),
    re_path(r"^uploads/(?P<name>[a-z0-9_-]{1,150}(?:\.small)?\.webp)$", upload),
    *i18n_patterns(
        path("", views.home, name="home"),
        path("feedback", feedback, name="feedback"),
        # In two parts, so that it is no address that an editor may have given to a game or a page.
        path("my/progress", views.progress, name="progress"),
        path("", include("games.play.urls")),
        path("", include("tutorials.urls")),
        prefix_default_language=False,
    ),
]

handler400 = errors.bad_request
handler500 = errors.server_error
