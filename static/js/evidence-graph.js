// The claim-evidence graph. Selecting a passage, there or in the list, shows it in its document.
import { call } from "./api.js";
import { colour } from "./colours.js";
import { drawGraph, shorten } from "./graph.js";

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
    `${exhibit(node).dataset.number}. ${shorten(node.data("label"), 32)}\n${shorten(node.data("outlet"), 32)}`.trim(),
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
}

/** Passages stand in one column, an origin's together, and the claim faces them. */
function arrange(graph) {
  const places = {};
  const groups = Map.groupBy(graph.nodes("[kind='passage']"), (node) => node.data("parent") ?? node.id());
  let y = 0;
  for (const group of groups.values()) {
    y += group.length > 1 ? 24 : 4;
    for (const node of group) places[node.id()] = { x: 0, y: (y += 46) };
  }
  places.claim = { x: 450, y: y / 2 + 24 };
  for (const joint of graph.nodes("[kind='joint']")) places[joint.id()] = { x: 260, y: (y += 30) };
  container.style.height = `${Math.max(y + 50, 180)}px`;
  graph.resize();
  return { name: "preset", positions: places };
}

/** What was said off the record goes, with its joint readings and the rationale that it swayed. */
function withholdOffRecord(graph) {
  const ids = JSON.parse(document.getElementById("export-menu").dataset.offRecord);
  const passages = graph.nodes("[kind='passage']").filter((node) => ids.includes(node.data("passage")));
  if (passages.empty()) return null;
  const origins = passages.parents().filter((origin) => origin.children().difference(passages).empty());
  const rationale = graph.elements("[?rationale]").data("rationale", false);
  const removed = passages.union(passages.neighborhood("[kind='joint']")).union(origins).remove();
  return () => {
    removed.restore();
    rationale.data("rationale", true);
  };
}

let wanted;

/** The focus comes back to a passage after each dialog and refresh, and it is fetched only once. */
async function read(passage) {
  if (passage === wanted) return;
  wanted = passage;
  const { ok, reply } = await call("GET", `/api/passages/${passage}`);
  if (passage !== wanted) return;
  if (!ok) return (wanted = null);
  const [hint, text] = document.getElementById("reader").children;
  const prose = text.querySelector(".prose");
  [reply.before, reply.text, reply.after].forEach((words, at) => { prose.children[at].textContent = words; });
  prose.lang = reply.language;
  text.querySelector("a").href = `/documents/${reply.document}?passage=${passage}#passage`;
  [hint.hidden, text.hidden] = [true, false];
}

const evidence = drawGraph(container, "evidence", {
  prepare: caption,
  layout: arrange,
  withhold: withholdOffRecord,
  style: () => [
    { selector: "[kind='passage']", style: { width: 270, height: 40, "text-max-width": 300 } },
    { selector: "[kind='claim']", style: { width: 160, height: 100, "text-max-width": 144, "font-weight": 600, "background-color": colour("sunken") } },
    { selector: "[kind='joint']", style: { width: 96, height: 24, "font-size": 11, color: colour("muted") } },
    {
      selector: "[kind='origin']",
      style: { padding: 5, "text-valign": "top", "font-size": 10, color: colour("muted"), "border-style": "dashed", "background-color": colour("sunken") },
    },
    { selector: "edge[passage]", style: { "source-endpoint": "90deg" } },
    { selector: ":selected", style: { "overlay-color": colour("accent"), "overlay-opacity": 0.15, "overlay-padding": 4 } },
    { selector: "edge[^stance]", style: { "source-endpoint": "90deg", "target-arrow-shape": "none", "line-color": colour("line") } },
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

evidence.on("tap", "[passage]", ({ target }) => exhibit(target).focus({ preventScroll: true }));
evidence.on("dbltap", "[passage]", ({ target }) => exhibit(target).querySelector("[data-dialog]").click());

document.addEventListener("focusin", ({ target }) => {
  const passage = target.closest("[data-passage]")?.dataset.passage;
  if (!passage) return;
  evidence.elements().unselect();
  evidence.$id(`passage-${passage}`).select();
  read(passage);
});
