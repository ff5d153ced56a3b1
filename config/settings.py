"""Every setting comes from the environment, and has a safe default. docs/settings.md lists them."""

from functools import partial
from pathlib import Path
from typing import Any

import environ
from corsheaders.defaults import default_headers
from django.utils.functional import SimpleLazyObject

from config import home

env = environ.Env()

# Turnlog's own

TURNLOG_HOME = Path(env.str("TURNLOG_HOME", "~/.turnlog")).expanduser().absolute()
TURNLOG_RATE_LIMITS = env.str("TURNLOG_RATE_LIMITS", "on").lower() != "off"
TURNLOG_MAX_OPEN_MATCHES = env.int("TURNLOG_MAX_OPEN_MATCHES", 100)
TURNLOG_MAX_BOT_MATCHES = env.int("TURNLOG_MAX_BOT_MATCHES", 10)
TURNLOG_WAITING_SECONDS = env.int("TURNLOG_WAITING_SECONDS", 7 * 24 * 3600)
TURNLOG_IDLE_SECONDS = env.int("TURNLOG_IDLE_SECONDS", 30 * 24 * 3600)
TURNLOG_GRACE_SECONDS = env.int("TURNLOG_GRACE_SECONDS", 15)
TURNLOG_BOT_WORKERS = env.int("TURNLOG_BOT_WORKERS", 0)
TURNLOG_BOT_SECONDS = {
    "medium": env.float("TURNLOG_BOT_MEDIUM_SECONDS", 0.2),
    "hard": env.float("TURNLOG_BOT_HARD_SECONDS", 1.5),
}
REDIS_URL = env.str("REDIS_URL", "")

# Security

DEBUG = env.bool("TURNLOG_DEBUG", False)
SECRET_KEY = env.str("TURNLOG_SECRET_KEY", "") or SimpleLazyObject(
    partial(home.secret_key, TURNLOG_HOME)
)
ALLOWED_HOSTS = env.list("TURNLOG_ALLOWED_HOSTS", default=["localhost", "127.0.0.1", "[::1]"])

# Tokens are sent by the client's own code, never by the browser, so any origin may call.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [*default_headers, "idempotency-key", "if-none-match"]
CORS_EXPOSE_HEADERS = ["etag", "retry-after", "x-request-id", "content-disposition"]

AUTH_USER_MODEL = "accounts.Player"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{validator}Validator"}
    for validator in (
        "UserAttributeSimilarity",
        "MinimumLength",
        "CommonPassword",
        "NumericPassword",
    )
]

# Storage

DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url("DATABASE_URL")
    if env.str("DATABASE_URL", "")
    else {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": home.prepared(TURNLOG_HOME) / "turnlog.sqlite3",
    }
}
DATABASES["default"]["CONN_MAX_AGE"] = None
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    DATABASES["default"]["OPTIONS"] = {
        # Lets psycopg prepare the statements that repeat, such as those of a move.
        "server_side_binding": True,
        "prepare_threshold": 5,
        "connect_timeout": 3,
    } | DATABASES["default"].get("OPTIONS", {})
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS = {}
if REDIS_URL:
    CHANNEL_LAYERS["nodes"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": "turnlog"},
    }

# The application

INSTALLED_APPS = [
    "games.sugar_gliders",
    "games.corgis",
    "games.ursuppe",
    *env.list("TURNLOG_GAMES", default=[]),
    "events",
    "api",
    "api.accounts",
    "api.chat",
    "api.moderation",
    "api.web",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "api.http.middleware.optional_last_slash",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "api.http.middleware.rest_shortcut",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
TIME_ZONE = "UTC"
USE_I18N = False  # players' languages come from the games' catalogues, by `lang`

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # so that there is no collectstatic step

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["api.accounts.authentication.BearerToken"],
    "DEFAULT_PARSER_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "api.schema.inspector.Inspector",
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Turnlog",
    "VERSION": "1",
    "DESCRIPTION": (
        "An event-sourced server for turn-based board games. Get a token from `auth/guest/`,"
        " create or join a match, and send back one of the state's `legal_moves`."
        " The socket at `/ws/v1/` carries the components whose names end in `Frame`."
    ),
    "OAS_VERSION": "3.1.0",
    "PREPROCESSING_HOOKS": ["api.schema.hooks.one_route_per_game"],
    "POSTPROCESSING_HOOKS": ["api.schema.hooks.add_socket_frames"],
    "APPEND_COMPONENTS": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "INFO"},
    "loggers": {"django.request": {"level": "ERROR"}},
}
