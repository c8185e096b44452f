"""The one settings file. docs/operating.md lists the environment variables."""

import json
import locale
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import django_stubs_ext
import platformdirs

from config import languages
from config.environment import command_line, flag, keep_private, listed, stored_secret
from rooms.machine import data_folder
from rooms.machine.network import OwnHosts

django_stubs_ext.monkeypatch()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = Path(
    os.environ.get("GAMENIGHT_DATA_DIR") or platformdirs.user_data_dir("gamenight", False)
).resolve()
MEDIA_ROOT = Path(os.environ.get("GAMENIGHT_MEDIA_DIR") or DATA_DIR / "media")
# The data folder may be one that others use too, so it is our own files that are closed to them.
_ours = ("gamenight.sqlite3*", "before-upgrade-*", "before-restore-*", data_folder.KEY)
keep_private([MEDIA_ROOT, *(path for name in _ours for path in DATA_DIR.glob(name))])
with data_folder.opening(DATA_DIR):
    SECRET_KEY = os.environ.get("GAMENIGHT_SECRET_KEY") or stored_secret(DATA_DIR / data_folder.KEY)

DEBUG = flag("GAMENIGHT_DEBUG", default=False)
COMMAND = os.environ.get("GAMENIGHT_COMMAND") or command_line(BASE_DIR)
PUBLIC_URL = os.environ.get("GAMENIGHT_PUBLIC_URL", "").rstrip("/")
REDIS_URL = os.environ.get("REDIS_URL", "")
SIGNUP_OPEN = flag("GAMENIGHT_SIGNUP", default=True)
TRUSTED_PROXIES = int(os.environ.get("GAMENIGHT_PROXIES", "0"))
METRICS_TOKEN = os.environ.get("GAMENIGHT_METRICS_TOKEN", "")
WEBRTC = flag("GAMENIGHT_WEBRTC", default=True) and find_spec("aiortc") is not None
ICE_SERVERS = json.loads(os.environ.get("GAMENIGHT_ICE_SERVERS", "[]"))
ALLOWED_HOSTS = OwnHosts(
    host for host in [*listed("GAMENIGHT_ALLOWED_HOSTS"), urlsplit(PUBLIC_URL).hostname] if host
)

INSTALLED_APPS = [
    "config",
    "daphne",
    "accounts",
    "rooms",
    "groups",
    "night",
    "quiz",
    "tetris",
    "numbergame",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "rest_framework",
    "rest_framework.authtoken",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.content_security_policy",
    "config.middleware.no_nul_in_admin",
    "config.middleware.GZip",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "config.middleware.readers_zone",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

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
            ],
        },
    },
]

EMBEDDED_DATABASE = not os.environ.get("DATABASE_URL")
_database: dict[str, Any] = (
    {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / data_folder.DATABASE}
    if EMBEDDED_DATABASE
    else dict(dj_database_url.config(conn_max_age=0))
)
if _database["ENGINE"].endswith("sqlite3"):
    # Concurrent transactions fail as "locked" unless all of WAL, a timeout and IMMEDIATE are set.
    _options: dict[str, Any] = {
        # Without fullfsync, a Mac calls a commit done while it is still in the drive's cache.
        "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "timeout": 20,
        "transaction_mode": "IMMEDIATE",
    }
    # Opening it costs more than most pages. PostgreSQL has its pool instead.
    _database["CONN_MAX_AGE"] = None
else:
    _options = {
        # The pool doubles its wait between tries, so it starts afresh before that grows long.
        "pool": {"min_size": 2, "max_size": 16, "timeout": 10, "reconnect_timeout": 10},
        "connect_timeout": 5,
        # A database host that vanishes must fail a write soon, not hold it for a quarter hour.
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "tcp_user_timeout": 10_000,
    }
    _database["CONN_HEALTH_CHECKS"] = True
DATABASES = {"default": {**_database, "OPTIONS": _options | _database.get("OPTIONS", {})}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL], "prefix": "gamenight"},
        }
    }

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.throttle.ThrottledBackend"]
PASSWORD_HASHERS = ["accounts.hashers.OneAtATimeHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "accounts.passwords.LongEnough"},
    *(
        {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
        for name in ("UserAttributeSimilarity", "CommonPassword", "NumericPassword")
    ),
]
LOGIN_URL = "accounts:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"

if PUBLIC_URL:
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for HSTS on subdomains and in browsers' preload lists, which would bind a school's
    # other sites, and cannot be taken back.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore this header on plain http, and say so in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

LANGUAGE_CODE = "en"
LANGUAGES = languages.LANGUAGES
locale.locale_alias.update(languages.VARIANTS)
LOCALE_PATHS = [BASE_DIR / "config" / "locale"]
FORMAT_MODULE_PATH = "config.formats"
TIME_ZONE = "UTC"

# The editor sends a whole quiz, and 10,000 ordinary questions are about 4 MB.
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024

STATIC_URL = "/static/"
STATICFILES_DIRS = [("manual/images", BASE_DIR / "docs" / "images")]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "rooms.bundles.Storage"},
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "rest_framework.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "config.api.handle_exception",
    "NUM_PROXIES": TRUSTED_PROXIES,
    "PAGE_SIZE": 50,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Game Night",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "GameStatus": "rooms.models.STATUSES",
        "NumberGameStatus": "numbergame.models.Game.Status",
    },
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "config.api.describe_refusals",
    ],
    "SCHEMA_PATH_PREFIX": "/api/",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    # It would put a link inside each button, which screen readers cannot tell apart.
    "SWAGGER_UI_SETTINGS": {"deepLinking": False},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {
            "()": "pythonjsonlogger.msgspec.MsgspecFormatter",
            "fmt": "%(levelname)s %(name)s %(process)d %(message)s",
            "timestamp": True,
        }
    },
    "filters": {"files": {"()": "rooms.machine.open_files.InPlainWords"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "json",
            "filters": ["files"],
        }
    },
    "root": {"handlers": ["console"], "level": os.environ.get("GAMENIGHT_LOG_LEVEL", "WARNING")},
    # A guest's typo, a refused form or a change of Wi-Fi is no news for the host's terminal.
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        "zeroconf": {"level": "ERROR"},
    },
}
