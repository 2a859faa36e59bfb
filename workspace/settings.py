"""Settings. All that differs between installs comes from the variables in docs/running.md."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from csp.constants import NONE, SELF
from django.conf import global_settings
from django.utils.translation import gettext_lazy as _

from claims.folders import bucket, home_folder
from workspace.accounts.oidc_settings import oidc_apps, oidc_origins
from workspace.keys import read_key

HOME = home_folder()
HOME.mkdir(parents=True, exist_ok=True, mode=0o700)
SECRET_KEY = read_key("secret")
AUDIT_KEY = read_key("audit")
DEBUG = False

# The address that people use, where a proxy stands in front.
PUBLIC_URL = os.environ.get("CLAIM_WORKSPACE_URL", "").rstrip("/")
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "workspace",  # First, so that its commands and translations win.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "claims",
    "evidence",
    "causal.bridge",
    "workspace.accounts",
    "workspace.audit",
    "workspace.connectors",
    "workspace.decisions",
    "workspace.exports",
    "workspace.imports",
    "workspace.jobs",
    "workspace.live",
    "workspace.queue",
    "workspace.review",
    "workspace.spread",
    "workspace.stories",
    "workspace.team",
]
MIDDLEWARE = [
    "workspace.operations.health.answer_probes",
    "workspace.operations.metrics.measure_requests",
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "workspace.accounts.zones.zone_middleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "workspace.urls"
CSRF_FAILURE_VIEW = "workspace.pages.errors.stale_form"

SQLITE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": HOME / "workspace.sqlite3",
    "OPTIONS": {
        # Writers wait their turn from the start, where a deferred one would fail halfway.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        # WAL lets pages read during a job, and FULL puts a commit on disk before it is
        # acknowledged. Without recursive triggers, REPLACE skips the audit's.
        "init_command": (
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA recursive_triggers=ON"
        ),
    },
}
_DATABASE_URL = os.environ.get("DATABASE_URL")
_DATABASE = dj_database_url.parse(_DATABASE_URL) if _DATABASE_URL else SQLITE
DATABASES: dict[str, Any] = {
    "default": {**_DATABASE, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL = os.environ.get("REDIS_URL", "")

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "queue"
ACCOUNT_EMAIL_VERIFICATION = "none"
MFA_TOTP_ISSUER = "Claim Workspace"
MFA_TOTP_TOLERANCE = 1  # Steps of 30 seconds that a phone's clock may be out by.
SOCIALACCOUNT_ADAPTER = "workspace.accounts.oidc.Gate"
SOCIALACCOUNT_PROVIDERS = {
    "openid_connect": {"APPS": oidc_apps(), "provider_class": "workspace.accounts.oidc.Provider"}
}

# A wheel carries templates and static inside this package. A checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "workspace.pages.navigation.counts",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "workspace.pages.filters",
            ],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
SERVESTATIC_USE_FINDERS = True
MEDIA_ROOT = HOME / "uploads"
if _BUCKET := bucket():
    STORAGES = global_settings.STORAGES | {
        "default": {
            "BACKEND": "storages.backends.s3.S3Storage",
            "OPTIONS": {
                "bucket_name": _BUCKET[0],
                "location": f"{_BUCKET[1]}uploads",
                "file_overwrite": False,
                "max_memory_size": 8 * 2**20,  # A larger download goes to a temporary file.
            },
        }
    }
FILE_UPLOAD_PERMISSIONS = 0o600
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 2**20

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # Pico draws its icons as data addresses.
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF, *oidc_origins()],
        "frame-ancestors": [NONE],
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", _("English")), ("ko", _("Korean"))]
LOCALE_PATHS = [_PACKAGE / "locale"]
TIME_ZONE = "UTC"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "workspace.accounts.tokens.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["workspace.accounts.permissions.HasRole"],
    "DEFAULT_PARSER_CLASSES": [
        "workspace.api.input.JsonParser",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "workspace.api.pagination.Pages",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "workspace.api.errors.explain_error",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Claim Workspace",
    "VERSION": "1",  # Of the API, whose names and fields hold from one release to the next.
    "SERVE_PERMISSIONS": ["workspace.accounts.permissions.HasRole"],
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    # Several subjects have a `status` or a `kind`, so each field lists its own choices.
    "POSTPROCESSING_HOOKS": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "workspace.operations.logs.JsonLines"}},
    "filters": {"calm": {"()": "workspace.operations.logs.OnceAMinute"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "json", "filters": ["calm"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "workspace": {
            "level": "INFO" if os.environ.get("CLAIM_WORKSPACE_LOG") == "info" else "WARNING"
        },
        "django.request": {"level": "ERROR"},  # A refused request is the caller's to read.
    },
}
