// A document's event graph. What is selected is in the address, so a refresh or a link keeps it.
import { colour } from "./colours.js";
import { drawGraph, shorten } from "./graph.js";
import { onRefresh, refresh } from "./live.js";

const MARKS = { confirmed: "✓", rejected: "✕" };
const GAP = 18;

const container = document.getElementById("event-graph");
const selection = document.getElementById("selection");

function caption(graph) {
  for (const node of graph.nodes()) node.data("caption", shorten(node.data("label"), 72));
  for (const edge of graph.edges()) {
    const { status, voice } = edge.data();
    edge.data("caption", [MARKS[status], container.dataset[voice]].filter(Boolean).join(" "));
  }
}

/** Each chain of causes runs from left to right, and the chains stand in the list's order. */
function arrange(graph) {
  let y = 0;
  const ids = graph.nodes().map((node) => node.id());
  const place = (chain) => Math.min(...chain.nodes().map((node) => ids.indexOf(node.id())));
  for (const chain of graph.elements().components().sort((one, other) => place(one) - place(other))) {
    chain.layout({ name: "dagre", rankDir: "LR", nodeSep: GAP, rankSep: 90, fit: false }).run();
    const { x1, y1, h } = chain.nodes().boundingBox();
    chain.nodes().shift({ x: -x1, y: y - y1 });
    y += h + GAP;
  }
  const scale = Math.min(1, container.clientWidth / (graph.nodes().boundingBox().w + 2 * GAP));
  container.style.height = `${y * scale + 2 * GAP}px`;
  graph.resize();
  return { name: "preset" };
}

const line = (tone) => ({ color: colour(tone), "line-color": colour(tone), "target-arrow-color": colour(tone) });

const graph = drawGraph(container, "links", {
  prepare: caption,
  layout: arrange,
  style: () => [
    { selector: "node", style: { width: 180, height: 54, "text-max-width": 166 } },
    { selector: "edge", style: { ...line("muted"), width: 1.8, "font-size": 11 } },
    { selector: "edge[!stated]", style: { width: 1.2, "line-style": "dashed" } },
    { selector: "edge[voice='reported']", style: line("operator") },
    { selector: "edge[voice='denied']", style: line("refuted") },
    { selector: "edge[status='confirmed']", style: { width: 3 } },
    { selector: "edge[status='rejected']", style: { ...line("line-strong"), color: colour("muted"), "line-style": "dotted" } },
    { selector: ".chosen", style: { "overlay-color": colour("accent"), "overlay-opacity": 0.15, "overlay-padding": 6 } },
  ],
});

function select(query) {
  const address = new URL(location);
  for (const name of ["link", "event"]) address.searchParams.delete(name);
  for (const [name, id] of new URLSearchParams(query)) address.searchParams.set(name, id);
  history.replaceState(null, "", address);
  refresh();
}

graph.on("tap", "node", ({ target }) => select({ event: target.data("event") }));
graph.on("tap", "edge", ({ target }) => select({ link: target.data("link") }));

document.addEventListener("click", (click) => {
  const anchor = click.target.closest("a[data-select]");
  if (!anchor || click.ctrlKey || click.metaKey) return;
  click.preventDefault();
  select(anchor.search);
  // From the keyboard the focus follows, so that a screen reader reads what was selected.
  if (click.detail === 0) selection.focus({ preventScroll: true });
  selection.scrollIntoView({ block: "nearest" });
});

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.path = location.pathname + location.search;
});

onRefresh(() => {
  graph.elements().removeClass("chosen");
  graph.$id(document.getElementById("selected").dataset.element).addClass("chosen");
});
