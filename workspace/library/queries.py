from django.db.models import Q, QuerySet

from claims.models import Document
from claims.trigrams import VERSIONS


def documents_holding(words: str) -> QuerySet[Document]:
    """As one phrase, in the latest version's title or text."""
    if not words:
        return Document.objects.all()
    return Document.objects.filter(
        VERSIONS.may_hold("latest_id", [words]),
        Q(latest__title__icontains=words) | Q(latest__text__icontains=words),
    )
