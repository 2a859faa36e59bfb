"""From a panel to a joint edge."""

from collections.abc import Sequence

import numpy as np

from evidence.options import Options
from evidence.reasoning.panels import Panel
from evidence.stance.edges import make_edge
from evidence.types import Edge, Note, NoteKind


def joint_edges(panels: Sequence[Panel], options: Options) -> list[Edge]:
    edges = []
    for panel in panels:
        odds = np.exp(panel.inference.logits)
        ids = tuple(reading.candidate.passage.id for reading in panel.readings)
        notes = (Note(NoteKind.BRIDGE, panel.bridge),) if panel.bridge else ()
        edges.append(make_edge(ids, float(odds[0] / odds.sum()), 0.0, panel.encoder, {}, notes))
    return edges
