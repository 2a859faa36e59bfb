"""How a nudge to one column travels through the graph to reach, while actions stay as they are."""

from collections.abc import Sequence

import numpy as np

from causal.spread.moments import RESAMPLES, Moments, Node
from causal.spread.observations import Floats
from causal.spread.panel import Panel
from causal.spread.published import Z95
from causal.spread.types import Driver, Edge

_STEPS = 36
_DRIVER_STEPS = 6
_LONGEST_MEMORY = 0.95  # A fit in which a nudge never fades is damped to this, step on step.


class Dynamics:
    """The graph as linear equations, once for the data and once for each resample."""

    def __init__(self, panel: Panel, moments: Moments, edges: Sequence[Edge], reach: str) -> None:
        self.panel = panel
        self.moments = moments
        self.reach = reach
        self.names = list(panel.columns)
        size = len(self.names)
        links = np.zeros((3, RESAMPLES + 1, size, size))  # By lag, sample, effect and cause.
        for effect in panel.measures:
            causes = [Node(edge.cause, edge.lag) for edge in edges if edge.effect == effect]
            if not causes:
                continue
            places = [moments.nodes.index(node) for node in (Node(effect, 0), *causes)]
            coefficients = moments.coefficients(places[0], places[1:])
            for cause, values in zip(causes, coefficients.T, strict=True):
                links[cause.lag, :, self.names.index(effect), self.names.index(cause.name)] = values
        self._within_step = np.linalg.inv(np.eye(size) - links[0])
        self._last, self._before_last = self._within_step @ links[1:]
        self._damp()

    def drivers(self) -> list[Driver]:
        """The measures that lead to reach, the one that moves it most first."""
        drivers = []
        for place, node in enumerate(self.moments.nodes):
            if node.lag or node.name == self.reach or node.name not in self.panel.measures:
                continue
            nudge = (
                self._within_step[:, :, self.names.index(node.name)] * self.moments.scales[place]
            )
            mean = self._follow(nudge)[:, :_DRIVER_STEPS].mean(1)
            if abs(mean[0]) > 1e-9:
                margin = Z95 * mean[1:].std(ddof=1)
                low, change, high = np.expm1([mean[0] - margin, mean[0], mean[0] + margin]).tolist()
                drivers.append(Driver(node.name, change, (low, high)))
        return sorted(drivers, key=lambda driver: -abs(np.log1p(driver.change)))

    def carry_over(self) -> dict[str, tuple[tuple[float, ...], ...]]:
        """For a measure, what follows a nudge of one log unit. For an action, its delayed edges."""
        curves = {}
        for place, name in enumerate(self.names):
            if name in self.panel.measures:
                nudge = np.zeros(self._last.shape[:2])
                nudge[:, place] = self._per_log_unit(name)
                curve = self._follow(nudge)
            else:
                curve = np.pad(self._follow(self._before_last[:, :, place]), [(0, 0), (1, 0)])
            if curve.any():
                curves[name] = tuple(map(tuple, curve[1:].round(4).tolist()))
        return curves

    def _follow(self, nudge: Floats) -> Floats:
        """Log reach in each sample, at the step of the nudge and after it."""
        states = [np.zeros_like(nudge), nudge]
        for _ in range(_STEPS - 1):
            now = self._last @ states[-1][..., None] + self._before_last @ states[-2][..., None]
            states.append(now[..., 0])
        reach = np.array(states[1:])[:, :, self.names.index(self.reach)].T
        return reach / self._per_log_unit(self.reach)

    def _per_log_unit(self, name: str) -> float:
        if name in self.panel.logged:
            return 1.0
        return float(np.nanmean(np.abs(self.panel.columns[name])))

    def _damp(self) -> None:
        identity = np.broadcast_to(np.eye(len(self.names)), self._last.shape)
        companion = np.block([[self._last, self._before_last], [identity, 0 * identity]])
        memory = np.abs(np.linalg.eigvals(companion)).max(1)
        damping = (_LONGEST_MEMORY / np.maximum(memory, _LONGEST_MEMORY))[:, None, None]
        self._last = self._last * damping
        self._before_last = self._before_last * damping**2
