"""Settings for every way of running the site. docs/hosting.md lists the variables."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import django_stubs_ext
import font_fredoka_one
import loky
from django.http.request import split_domain_port

from boardgames import environment
from games import catalog

# Lets Django's classes take type parameters, as in ModelAdmin[Step].
django_stubs_ext.monkeypatch()

# A wheel carries templates/ and static/ inside the package; a checkout keeps them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
INSTALLED = (PACKAGE_DIR / "templates").is_dir()
BASE_DIR = PACKAGE_DIR if INSTALLED else PACKAGE_DIR.parent
DATA_DIR = Path(
    os.environ.get("BOARDGAMES_DATA_DIR") or (Path.cwd() if INSTALLED else BASE_DIR) / "data"
).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

DEBUG = environment.flag("BOARDGAMES_DEBUG", default=False)
SECRET_KEY = environment.secret_key("BOARDGAMES_SECRET_KEY", DATA_DIR / "secret_key")

SITE_NAME = os.environ.get("BOARDGAMES_SITE_NAME") or "Board Games"
# The admin can give the site another name. `games` asks for it here, as it may not import that app.
GET_SITE_NAME = "tutorials.models.site.site_name"
BETA_BANNER = environment.flag("BOARDGAMES_BETA", default=True)
SITE_URL = environment.origin("BOARDGAMES_URL")
TRUSTED_PROXIES = environment.networks("BOARDGAMES_TRUSTED_PROXIES")
# Only our `trusted_proxies` middleware sets this: the name of a real header begins with HTTP_.
SECURE_PROXY_SSL_HEADER = ("TRUSTED_SCHEME", "https")
# The web workers share the processes that think. `serve` says how many workers there are.
THINKERS = environment.number("BOARDGAMES_THINKERS", default=0) or loky.cpu_count()
WEB_WORKERS = environment.number("WEB_CONCURRENCY", default=1) or 1
RATE_LIMIT = environment.number("BOARDGAMES_RATE_LIMIT", default=120)
IDLE_SECONDS = environment.number("BOARDGAMES_IDLE_SECONDS", default=60)
# This machine's addresses on the network, the best to share first. `serve` finds them.
SERVED_HOSTS = environment.words("BOARDGAMES_SERVED_HOSTS")

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *SERVED_HOSTS]
ALLOWED_HOSTS += [split_domain_port(urlsplit(SITE_URL).netloc)[0]] if SITE_URL else []
CSRF_FAILURE_VIEW = "boardgames.errors.csrf_failure"
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []

if SITE_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = environment.flag("BOARDGAMES_HSTS_SUBDOMAINS", default=False)
    SECURE_HSTS_PRELOAD = environment.flag("BOARDGAMES_HSTS_PRELOAD", default=False)
    # Django's checks ask for both, but they bind other sites of the domain and are hard to undo.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers reject this header, with a console error, on a plain-HTTP network address.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'"
)

INSTALLED_APPS = [
    "boardgames.apps.SiteConfig",
    "boardgames.feedback",
    "tutorials",
    "games.play",
    "boardgames.apps.EditorsAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "reversion",
]

MIDDLEWARE = [
    "boardgames.middleware.trusted_proxies",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "boardgames.middleware.content_security_policy",
    "boardgames.middleware.language_of_address",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "boardgames.middleware.remove_slash",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "boardgames.middleware.limit_body",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
    "games.web.asking.asking",
]

ROOT_URLCONF = "boardgames.urls"
WSGI_APPLICATION = "boardgames.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "boardgames.context_processors.site",
            ],
        },
    },
]

DATABASES: dict[str, Any]
if url := environment.postgresql_url("DATABASE_URL"):
    from boardgames.serving.postgresql import Connection

    # The health check lets the pool replace its connections after the database restarts.
    DATABASES = {"default": dj_database_url.parse(url, conn_health_checks=True)}
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
        "connection_class": Connection,
        "min_size": 1,
        "max_size": 12,
        "timeout": 5,
        # Give up on a lost connection soon, so that the next request tries afresh.
        "reconnect_timeout": 3,
    }
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "db.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # A deferred transaction that later writes fails at once if another has the lock.
                "transaction_mode": "IMMEDIATE",
                "timeout": 5,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            },
        }
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Each is in the worker's memory. They are apart so that pages never evict a visitor's count.
CACHES = {
    name: {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": name,
        "OPTIONS": {"MAX_ENTRIES": entries},
    }
    for name, entries in {"default": 300, "template_fragments": 1000, "limits": 20_000}.items()
}
if DEBUG:
    for name in ("default", "template_fragments"):
        CACHES[name] = {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [
    BASE_DIR / "static",
    ("fonts", font_fredoka_one.font_directory),
    *((f"games/{slug}", path) for slug in catalog.GAMES if (path := catalog.static_folder(slug))),
]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "boardgames.storage.FontFinder",
]
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
MEDIA_URL = "/uploads/"
MEDIA_ROOT = DATA_DIR / "uploads"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "boardgames.storage.StaticStorage"},
}

LANGUAGE_CODE, *_others = environment.languages("BOARDGAMES_LANGUAGE", "BOARDGAMES_LANGUAGES")
# Their names come from `games.web.languages`.
LANGUAGES = [(code, code) for code in (LANGUAGE_CODE, *_others)]
COMPILED_DIR = DATA_DIR / "compiled"
LOCALE_PATHS = [COMPILED_DIR, PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # It says why a form was refused, which is often a proxy that is set up wrongly.
        "django.security.csrf": {"level": "WARNING"},
    },
}

# The admin

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "admin/locked_out.html"
