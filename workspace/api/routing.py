from rest_framework.routers import SimpleRouter


def api_router() -> SimpleRouter:
    """One whose addresses need no trailing slash."""
    router = SimpleRouter()
    router.trailing_slash = "/?"
    return router
