from claims.folders import home_folder

HOME = home_folder()
HOME.mkdir(parents=True, exist_ok=True, mode=0o700)
SECRET_KEY = "bootstrap"
INSTALLED_APPS = ["claims", "evidence"]
DATABASES = {
    "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "workspace.sqlite3"}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
USE_TZ = True
