import pytest
from django.utils import timezone

from claims.analysis.types import Role
from claims.models import Cau
from evidence.models import SourceTrust, StanceOverride
from evidence.passages import load_passages
from evidence.records import load_graph, store_findings
from evidence.trust import PRIOR_TRUST, learn_source_trust
from evidence.types import Edge, Findings, Stance


@pytest.fixture
def claim(library):
    """Makes a CAU of a blog's, which the Planet's passage contradicts."""
    post, report = library(
        {"text": "The dam burst.", "source": "blog.example"},
        {"text": "The dam is intact.", "source": "planet.example"},
    )
    [passage] = load_passages(report.passages.values_list("id", flat=True)).values()
    edge = Edge((passage.id,), Stance.CONTRADICT, 0.95)

    def make(belief_prior=0.95):
        cau = Cau.objects.create(
            document=post,
            version=post.latest,
            span=[[0, 14]],
            sentence={},
            language="en",
            normalized="The dam burst.",
            role=Role.CLAIM,
            checkworthiness=1,
            operators=[],
            belief_prior=belief_prior,
            uncertainty_prior=0.1,
            attribution_weight=1,
        )
        findings = Findings((passage,), (edge,), {passage.id: passage.id})
        store_findings(cau, findings, timezone.now(), passage.id)
        return cau

    return make


def trusts():
    return dict(SourceTrust.objects.values_list("source__name", "trust"))


def trust_for(cau):
    return load_graph(cau).findings.passages[0].trust


def test_a_signed_off_truth_moves_trust_for_other_claims_and_not_for_its_own(claim):
    settled, other = claim(), claim()
    assert other.pk in learn_source_trust({settled.pk: False})
    assert trusts()["blog.example"] < PRIOR_TRUST < trusts()["planet.example"]
    assert trust_for(other) > PRIOR_TRUST >= trust_for(settled)
    assert learn_source_trust({settled.pk: False}) == []


def test_a_hedge_and_an_excluded_passage_stake_nothing(claim):
    cau = claim(belief_prior=0.6)
    passage = load_graph(cau).findings.passages[0]
    StanceOverride.objects.create(
        cau=cau, passage_id=passage.id, stance=StanceOverride.EXCLUDE, cau_revision=1
    )
    learn_source_trust({cau.pk: False})
    assert trusts() == {}
