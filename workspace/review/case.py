"""All that is shown about one CAU, gathered once for the page and the API alike."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from claims.caus.operators import CauOperator, operators_of
from claims.models import Cau
from evidence.diagram import cytoscape_elements
from evidence.explanation import Explanation, explain
from evidence.models import Snapshot, StanceOverride
from evidence.records import assessment_of, graph_of
from evidence.types import Edge, Graph, Passage, Verdict
from workspace.connectors.standings import Standing, State, standings_of
from workspace.review.models import Report
from workspace.review.queries import current_snapshot


@dataclass(frozen=True)
class Exhibit:
    """A passage, with the machine's stance and any person's."""

    number: int
    passage: Passage
    edge: Edge
    origin: int
    same_origin_as: int | None  # The number of the first passage of its origin.
    in_rationale: bool
    stance: str  # A person's if there is one, else the machine's.
    override: StanceOverride | None
    needs_review: bool  # The override was made for an earlier wording.
    is_attached: bool
    report: Report | None

    @property
    def is_excluded(self) -> bool:
        return self.stance == StanceOverride.EXCLUDE


@dataclass(frozen=True)
class JointReading:
    numbers: list[int]
    edge: Edge


@dataclass
class Case:
    cau: Cau
    snapshot: Snapshot | None

    @cached_property
    def graph(self) -> Graph | None:
        return graph_of(self.snapshot) if self.snapshot else None

    @cached_property
    def operators(self) -> list[CauOperator]:
        return operators_of(self.cau)

    @property
    def probabilities(self) -> list[tuple[Verdict, float]]:
        return [(v, self.snapshot.probabilities[v]) for v in Verdict] if self.snapshot else []

    @property
    def rationale(self) -> list[int]:
        return self.snapshot.rationale if self.snapshot else []

    @cached_property
    def exhibits(self) -> list[Exhibit]:
        if self.graph is None:
            return []
        findings = self.graph.findings
        edges = {edge.passage_ids: edge for edge in findings.edges}
        overrides = {override.passage_id: override for override in self.cau.overrides.all()}
        attached = {attachment.passage_id for attachment in self.cau.attachments.all()}
        reports = {report.document_id: report for report in self.cau.reports_gathered.all()}
        first_of_origin: dict[int, int] = {}
        exhibits = []
        for number, passage in enumerate(findings.passages, start=1):
            origin, override = findings.origins[passage.id], overrides.get(passage.id)
            edge = edges[passage.id,]
            first = first_of_origin.setdefault(origin, number)
            exhibits.append(
                Exhibit(
                    number=number,
                    passage=passage,
                    edge=edge,
                    origin=origin,
                    same_origin_as=None if first == number else first,
                    in_rationale=passage.id in self.rationale,
                    stance=self.graph.overrides.get(passage.id, edge.stance)
                    or StanceOverride.EXCLUDE,
                    override=override,
                    is_attached=passage.id in attached,
                    report=reports.get(passage.document_id),
                    needs_review=bool(override and override.cau_revision < self.cau.revision),
                )
            )
        return exhibits

    @property
    def joint_readings(self) -> list[JointReading]:
        if self.graph is None:
            return []
        numbers = {exhibit.passage.id: exhibit.number for exhibit in self.exhibits}
        return [
            JointReading([numbers[id] for id in edge.passage_ids], edge)
            for edge in self.graph.findings.edges
            if len(edge.passage_ids) > 1
            and self.graph.overrides.keys().isdisjoint(edge.passage_ids)
        ]

    @property
    def articles(self) -> int:
        return len({exhibit.passage.document_id for exhibit in self.exhibits})

    @property
    def origins(self) -> int:
        return len({exhibit.origin for exhibit in self.exhibits})

    @cached_property
    def lookups(self) -> list[Standing]:
        """They are today's, so a past state shows none."""
        return standings_of(self.cau) if self.snapshot == current_snapshot(self.cau) else []

    @property
    def unsearched(self) -> list[str]:
        return [str(one.connector.label) for one in self.lookups if one.state != State.SEARCHED]

    @cached_property
    def explanation(self) -> Explanation | None:
        if not (self.graph and self.snapshot):
            return None
        assessment = assessment_of(self.snapshot)
        return explain(self.graph, assessment, self.rationale, self.operators, self.unsearched)

    @property
    def elements(self) -> dict[str, Any] | None:
        return cytoscape_elements(self.graph, self.rationale) if self.graph else None
