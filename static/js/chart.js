// Drawing with Chart.js, in the page's own colours. Every axis of ours is a share.
import { colour } from "./colours.js";
import { onRefresh } from "./live.js";

export function shareAxis(title) {
  return { min: 0, max: 1, ticks: { format: { style: "percent", minimumFractionDigits: 0, maximumFractionDigits: 0 }, stepSize: 0.25 }, title: { display: Boolean(title), text: title } };
}

/** Draws what `describe` returns, and again whenever the page or the theme changes. */
export function drawChart(canvas, describe) {
  function draw() {
    Chart.getChart(canvas)?.destroy();
    Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, color: colour("muted"), borderColor: colour("line") });
    new Chart(canvas, describe());
  }
  onRefresh(draw);
  document.addEventListener("theme-changed", draw);
}
