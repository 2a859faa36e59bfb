// Curves of reach: a claim's so far with its forecast, and a scenario's with and without its plan.
import { amountAxis, bandedLine, drawCharts } from "./chart.js";
import { colour } from "./colours.js";

function lineChart({ x, y }, datasets, ceiling) {
  return {
    type: "line",
    data: { datasets },
    options: {
      elements: { point: { radius: 0 }, line: { borderWidth: 2 } },
      interaction: { mode: "nearest", intersect: false },
      scales: {
        x: { type: "linear", ticks: { precision: 0 }, title: { display: true, text: x } },
        y: amountAxis(y, ceiling),
      },
      plugins: { legend: { labels: { boxHeight: 0, filter: ({ text }) => text } } },
    },
  };
}

drawCharts("[data-reach-curves]", ({ dataset }) => {
  const { seen, forecast } = JSON.parse(dataset.reachCurves);
  const past = { label: dataset.seen, data: seen, borderColor: colour("ink") };
  return lineChart(dataset, [past, ...bandedLine(dataset.forecast, forecast, "accent", { start: seen.at(-1)?.y, borderDash: [5, 4] })]);
});

drawCharts("[data-plan-curves]", ({ dataset }) => {
  const curves = JSON.parse(dataset.planCurves);
  const datasets = [
    ...bandedLine(dataset.with, curves.with_plan, "accent"),
    ...bandedLine(dataset.without, curves.without_plan, "muted", { borderDash: [5, 4] }),
  ];
  return lineChart(dataset, datasets, JSON.parse(dataset.ceiling));
});
