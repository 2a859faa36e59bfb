// The spread graph, and the slider that chooses its time window.
import { colour } from "./colours.js";
import { drawGraph } from "./graph.js";
import { onRefresh, onSwap } from "./live.js";

const STABLE = 0.8;
const [NODE_WIDTH, ROW, ACROSS] = [130, 54, 340];

const slider = document.getElementById("window");
const state = () => document.getElementById("spread-state").dataset;
const windows = () => [...document.getElementById("windows").children];
const wasEmpty = !windows().length;
let chosen;

const lineIn = (tone) => ({ "line-color": colour(tone), "target-arrow-color": colour(tone) });

/** Earlier steps stand on the left and the present on the right, so no edge runs behind a node. */
function arrange(graph) {
  const sides = [graph.nodes("[lag > 0]"), graph.nodes("[lag = 0]")];
  const height = ROW * Math.max(...sides.map((nodes) => nodes.length));
  sides.forEach((nodes, side) => {
    nodes.forEach((node, row) => { node.position({ x: side * ACROSS, y: (height * (row + 0.5)) / nodes.length }); });
  });
  graph.edges().forEach((edge) => {
    const down = edge.target().position("y") - edge.source().position("y");
    // Edges from the past arrive side by side. One within the step bows out past the rows between.
    if (edge.data("lag")) edge.data("arrival", `-50% ${Math.round((-55 * down) / height)}%`);
    else edge.data("bow", -Math.sign(down) * (NODE_WIDTH / 2 + 30) - 0.5 * down);
  });
}

const graph = drawGraph(document.getElementById("spread-graph"), "spread-state", {
  prepare(graph) {
    const nodes = graph.nodes().forEach((node) => { node.data("caption", node.data("label")); });
    arrange(graph);
    // Drawn as a frame, so that a saved picture says it too.
    if (!state().simulated || nodes.empty()) return;
    graph.add({ data: { id: "simulated", caption: state().simulated } });
    nodes.move({ parent: "simulated" });
  },
  layout: () => ({ name: "preset" }),
  style: () => [
    { selector: "node", style: { width: NODE_WIDTH, height: 38, "text-max-width": NODE_WIDTH - 10 } },
    { selector: "node[lag > 0]", style: { "background-color": colour("sunken") } },
    { selector: "node[role = 'action']", style: { "border-color": colour("operator"), "border-width": 2 } },
    { selector: ":parent", style: { "text-valign": "top", "text-margin-y": -4, color: colour("disputed"), "border-style": "dashed", "background-opacity": 0 } },
    { selector: "edge", style: { width: "mapData(strength, 0, 1, 1, 6)", ...lineIn("accent") } },
    { selector: "edge[arrival]", style: { "curve-style": "straight", "source-endpoint": "50% 0", "target-endpoint": "data(arrival)" } },
    { selector: "edge[bow]", style: { "curve-style": "unbundled-bezier", "control-point-distances": "data(bow)", "source-endpoint": "50% 25%", "target-endpoint": "50% -25%" } },
    { selector: "edge[sign < 0]", style: { "target-arrow-shape": "tee", "target-distance-from-node": 12, "z-index": 1, ...lineIn("disputed") } },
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

onRefresh(show); // Again, since the graph is drawn a frame after the text.
onSwap(() => {
  // The dialogs are made for the history that is shown, and there was none.
  if (wasEmpty && windows().length) location.reload();
  show();
});

const asking = document.querySelector("[data-window-form]");
asking.addEventListener("formdata", ({ formData }) => {
  asking.dataset.then = `?${new URLSearchParams(formData)}&job={job}`;
});
