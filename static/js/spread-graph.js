// The spread graph, and the slider that chooses its time window.
import { colour } from "./colours.js";
import { drawGraph } from "./graph.js";
import { onRefresh } from "./live.js";

const STABLE = 0.8;

const slider = document.getElementById("window");
const state = () => document.getElementById("spread-state").dataset;
const windows = () => [...document.getElementById("windows").children];
const wasEmpty = !windows().length;
let chosen;

const lineIn = (tone) => ({ "line-color": colour(tone), "target-arrow-color": colour(tone) });

const graph = drawGraph(document.getElementById("spread-graph"), "spread-state", {
  prepare(graph) {
    graph.nodes().forEach((node) => { node.data("caption", node.data("label")); });
    // Drawn as a frame, so that a saved picture says it too.
    if (!state().simulated || graph.nodes().empty()) return;
    const nodes = graph.nodes();
    graph.add({ data: { id: "simulated", caption: state().simulated } });
    nodes.move({ parent: "simulated" });
  },
  layout: (graph) => ({
    name: "dagre",
    rankDir: "LR",
    nodeSep: 16,
    edgeSep: 4,
    rankSep: 56,
    // An edge that several windows share is laid out once.
    eles: graph.nodes().union(graph.edges().filter((edge) => edge.codirectedEdges()[0].same(edge))),
  }),
  style: () => [
    { selector: "node", style: { width: 108, height: 44, "text-max-width": 98 } },
    { selector: "node[lag > 0]", style: { "background-color": colour("sunken") } },
    { selector: "node[role = 'action']", style: { "border-color": colour("operator"), "border-width": 2 } },
    { selector: ":parent", style: { "text-valign": "top", "text-margin-y": -4, color: colour("disputed"), "border-style": "dashed", "background-opacity": 0 } },
    { selector: "edge", style: { width: "mapData(strength, 0, 1, 1, 6)", ...lineIn("accent") } },
    { selector: "edge[sign < 0]", style: { "target-arrow-shape": "tee", ...lineIn("disputed") } },
    { selector: `edge[stability < ${STABLE}]`, style: { "line-style": "dashed" } },
    { selector: "edge.absent", style: { display: "none" } },
    { selector: "node.absent", style: { opacity: 0.35 } },
  ],
});

function show() {
  const ids = windows().map(({ dataset }) => dataset.window);
  const id = ids.includes(chosen) ? chosen : state().closest;
  Object.assign(slider, { max: ids.length - 1, disabled: ids.length < 2 }).value = ids.indexOf(id);
  slider.ariaValueText = windows()[slider.value]?.textContent.trim();
  for (const part of document.querySelectorAll("[data-window]")) part.hidden = part.dataset.window !== id;
  const present = graph.edges(`[graph = ${id || 0}]`);
  graph.elements(":childless, edge").addClass("absent");
  present.union(present.connectedNodes()).removeClass("absent");
}

slider.addEventListener("input", () => {
  chosen = windows()[slider.value].dataset.window;
  show();
});

onRefresh(() => {
  // The dialogs are made for the history that is shown, and there was none.
  if (wasEmpty && windows().length) location.reload();
  show();
});

const asking = document.querySelector("[data-window-form]");
asking.addEventListener("formdata", ({ formData }) => {
  asking.dataset.then = `?${new URLSearchParams(formData)}&job={job}`;
});
