from django import template

from claims.models import Cau
from evidence.models import Passage
from workspace.decisions.models import Decision
from workspace.decisions.queries import docket_of

register = template.Library()


@register.filter
def has_claim_review(cau: Cau) -> bool:
    published = docket_of(cau).published
    return published is not None and published.kind != Decision.Kind.WITHDRAWAL


@register.filter
def off_record_passages(cau: Cau) -> list[int]:
    """Their ids, so that the page can keep them out of a picture of its graph."""
    passages = Passage.objects.filter(
        document__report__cau=cau, document__report__off_the_record=True
    )
    return list(passages.values_list("id", flat=True))
