// The CAU page: its evidence graph, its clause graph, and each operator's scope.
import { colour, drawGraph, shorten } from "./graph.js";
import { highlight } from "./highlight.js";

const STANCES = {
  support: { symbol: "✓", tone: "supported", arrow: "triangle", line: "solid" },
  contradict: { symbol: "✕", tone: "refuted", arrow: "tee", line: "solid" },
  uncertain: { symbol: "?", tone: "undecided", arrow: "none", line: "dashed" },
  exclude: { symbol: "⊘", tone: "line-strong", arrow: "none", line: "dotted" },
};

const container = document.getElementById("evidence-graph");
const words = container.dataset;
const stanceNames = JSON.parse(words.stances);
const exhibit = (element) => document.getElementById(`passage-${element.data("passage")}`);

const CAPTIONS = {
  claim: (node) => shorten(node.data("label"), 110),
  passage: (node) =>
    `${exhibit(node).dataset.number}. ${shorten(node.data("label"), 30)}\n${shorten(node.data("outlet"), 32)}`.trim(),
  origin: () => words.origin,
  joint: () => words.joint,
};

function caption(graph) {
  for (const node of graph.nodes()) node.data("caption", CAPTIONS[node.data("kind")](node));
  for (const edge of graph.edges("[stance]")) {
    const { stance, overridden } = edge.data();
    const name = stance === "uncertain" && !overridden ? "" : ` ${stanceNames[stance]}`;
    edge.data("caption", `${STANCES[stance].symbol}${name}${overridden ? " ✎" : ""}`);
  }
  container.style.height = `${Math.max(18, 4.6 * graph.nodes("[kind='passage']").length)}rem`;
  graph.resize();
}

const evidence = drawGraph(container, "evidence", {
  prepare: caption,
  layout: { rankDir: "LR", nodeSep: 10, edgeSep: 4, rankSep: 70 },
  style: () => [
    { selector: "[kind='passage']", style: { width: 210, height: 40 } },
    { selector: "[kind='claim']", style: { width: 160, height: 100, "text-max-width": 144, "font-weight": 600, "background-color": colour("sunken") } },
    { selector: "[kind='joint']", style: { width: 96, height: 24, "font-size": 11, color: colour("muted") } },
    {
      selector: "[kind='origin']",
      style: { padding: 5, "text-valign": "top", "font-size": 10, color: colour("muted"), "border-style": "dashed", "background-color": colour("sunken") },
    },
    { selector: "edge[^stance]", style: { "target-arrow-shape": "none", "line-color": colour("line") } },
    ...Object.entries(STANCES).map(([stance, { tone, arrow, line }]) => ({
      selector: `edge[stance='${stance}']`,
      style: {
        color: colour(tone),
        "line-color": colour(tone),
        "line-style": line,
        "target-arrow-color": colour(tone),
        "target-arrow-shape": arrow,
      },
    })),
    { selector: "node[?rationale]", style: { "border-color": colour("accent"), "border-width": 2.5 } },
    { selector: "edge[?rationale]", style: { width: 3, "z-index": 1 } },
  ],
});

evidence.on("tap", "node[passage]", ({ target }) => {
  exhibit(target).scrollIntoView({ block: "nearest" });
  exhibit(target).querySelector("a").focus();
});
evidence.on("tap", "edge[passage]", ({ target }) => exhibit(target).querySelector("[data-dialog]").click());

drawGraph(document.getElementById("clause-graph"), "reading", {
  prepare: (graph) => graph.elements().forEach((each) => { each.data("caption", shorten(each.data("label"), 80)); }),
  layout: { rankDir: "LR", nodeSep: 14, rankSep: 100 },
  style: () => [
    { selector: "node", style: { width: 190, height: 60, "text-max-width": 174 } },
    { selector: "node[?own]", style: { "border-color": colour("accent"), "border-width": 2.5 } },
    { selector: "edge", style: { color: colour("operator"), "line-color": colour("operator"), "target-arrow-color": colour("operator") } },
  ],
});

highlight("[data-operator], .exhibits > [id]", ({ id, dataset }) =>
  id ? `#${id}` : `[data-operators~="${dataset.operator}"]`,
);
