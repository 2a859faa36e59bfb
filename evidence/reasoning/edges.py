"""From panels to joint edges. Importing this imports torch."""

from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from evidence.fitted import Fitted
from evidence.options import Reasoner
from evidence.reasoning.inputs import inputs_of
from evidence.reasoning.networks import run_network
from evidence.reasoning.panels import Panel
from evidence.stance.causes import lacks_the_link
from evidence.stance.edges import heads_version, make_edge
from evidence.stance.features import Floats
from evidence.stance.frames import HEARSAY
from evidence.types import Edge, Note, NoteKind

NETWORKS = tuple(reasoner for reasoner in Reasoner if reasoner is not Reasoner.ENSEMBLE)


def joint_edges(panels: Sequence[Panel], reasoner: Reasoner, fitted: Fitted) -> list[Edge]:
    """An edge for each panel, in order."""
    networks = NETWORKS if reasoner is Reasoner.ENSEMBLE else (reasoner,)
    edges = {}
    for encoder in {panel.encoder for panel in panels}:
        own = [panel for panel in panels if panel.encoder == encoder]
        inputs = inputs_of(own, fitted(encoder, "basis"))
        votes = [run_network(name, fitted(encoder, name), inputs).numpy() for name in networks]
        for panel, probabilities in zip(own, np.mean(votes, axis=0), strict=True):
            edges[panel] = _edge(panel, probabilities, f"{heads_version(encoder)} {reasoner}")
    return [edges[panel] for panel in panels]


def _edge(panel: Panel, probabilities: Floats, model: str) -> Edge:
    candidates = [reading.candidate for reading in panel.readings]
    notes = [Note(NoteKind.BRIDGE, panel.bridge)] if panel.bridge else []
    support, uncertain, contradict, conflict = probabilities
    allowed = support
    if not panel.hangs_together:
        # The encoder will chain any two sentences: "A leads the club. B was born in Chile."
        allowed = min(support, max(softmax(one.inference.logits)[0] for one in panel.readings))
    if lacks_the_link(candidates[0].claim.text, [one.context.wording for one in candidates]):
        allowed *= HEARSAY
        notes += [Note(NoteKind.NO_CAUSAL_LINK)] if support > uncertain else []
    probabilities = np.array([allowed, uncertain + conflict + support - allowed, contradict])
    ids = tuple(candidate.passage.id for candidate in candidates)
    return make_edge(ids, probabilities, model, {"conflict": conflict}, tuple(notes))
