// Drawing with Chart.js, in the page's own colours.
import { colour } from "./colours.js";
import { onRefresh } from "./live.js";

export function shareAxis(title) {
  return { min: 0, max: 1, ticks: { format: { style: "percent", minimumFractionDigits: 0, maximumFractionDigits: 0 }, stepSize: 0.25 }, title: { display: Boolean(title), text: title } };
}

export function amountAxis(title, ceiling) {
  return { beginAtZero: true, suggestedMax: ceiling ?? undefined, title: { display: true, text: title } };
}

/** A curve that goes on from `start` at step 0, with its interval shaded. */
export function bandedLine(label, { middle, low, high }, tone, { start = 0, borderDash } = {}) {
  const points = (values) => [start, ...values].map((y, x) => ({ x, y }));
  const edge = { label: "", borderWidth: 0, backgroundColor: Chart.helpers.color(colour(tone)).alpha(0.14).rgbString() };
  return [
    { label, data: points(middle), borderColor: colour(tone), borderDash },
    { ...edge, data: points(low) },
    { ...edge, data: points(high), fill: "-1" },
  ];
}

/** Draws what `describe` returns, and again whenever a refresh or the theme changes that. */
export function drawChart(canvas, describe) {
  keepDrawn(() => [canvas], describe);
}

/** The same for every canvas that matches, which a refresh may add or replace. */
export function drawCharts(selector, describe) {
  keepDrawn(() => [...document.querySelectorAll(selector)], describe);
}

function keepDrawn(canvases, describe) {
  const drawn = new Map();
  function draw() {
    for (const [canvas, { chart, json }] of drawn) {
      if (canvas.isConnected && json === JSON.stringify(describe(canvas))) continue;
      chart.destroy();
      drawn.delete(canvas);
    }
    for (const canvas of canvases().filter((each) => !drawn.has(each))) {
      Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, color: colour("muted"), borderColor: colour("line") });
      const description = describe(canvas);
      drawn.set(canvas, { json: JSON.stringify(description), chart: new Chart(canvas, description) });
    }
  }
  onRefresh(draw);
  document.addEventListener("theme-changed", draw);
}
