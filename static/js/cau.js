// The CAU page: its clause graph, each operator's scope, and belief over time.
import "./decision.js";
import "./evidence-graph.js";
import "./presence.js";
import { drawChart, shareAxis } from "./chart.js";
import { colour } from "./colours.js";
import { drawGraph, shorten } from "./graph.js";
import { highlight } from "./highlight.js";

drawGraph(document.getElementById("clause-graph"), "reading", {
  prepare: (graph) => graph.elements().forEach((each) => { each.data("caption", shorten(each.data("label"), 80)); }),
  layout: () => ({ name: "dagre", rankDir: "LR", nodeSep: 14, rankSep: 100 }),
  style: () => [
    { selector: "node", style: { width: 190, height: 60, "text-max-width": 174 } },
    { selector: "node[?own]", style: { "border-color": colour("accent"), "border-width": 2.5 } },
    { selector: "edge", style: { color: colour("operator"), "line-color": colour("operator"), "target-arrow-color": colour("operator") } },
  ],
});

highlight("[data-operator]", ({ dataset }) => `[data-operators~="${dataset.operator}"]`);

const canvas = document.getElementById("belief-chart");

drawChart(canvas, () => {
  const rows = [...document.querySelectorAll("#history tbody tr")].reverse();
  const line = (name, tone, borderDash) => ({
    label: canvas.dataset[name],
    data: rows.map((row) => Number(row.dataset[name])),
    stepped: true,
    clip: false,
    borderDash,
    borderWidth: 2,
    borderColor: colour(tone),
    backgroundColor: colour(tone),
  });
  return {
    type: "line",
    data: {
      labels: rows.map((row) => row.querySelector("time").textContent),
      datasets: [line("belief", "accent", []), line("uncertainty", "muted", [4, 4])],
    },
    options: {
      scales: { x: { offset: true, ticks: { maxRotation: 0 } }, y: shareAxis() },
      plugins: { legend: { labels: { boxHeight: 0 } } },
    },
  };
});
