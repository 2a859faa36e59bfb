from django.db.models import QuerySet

from workspace.accounts.models import User


def colleagues() -> QuerySet[User]:
    """The active people, who can be given work."""
    return User.objects.filter(is_active=True).order_by("username")
