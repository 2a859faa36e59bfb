import { drawChart, shareAxis } from "./chart.js";
import { colour } from "./colours.js";

const canvas = document.getElementById("calibration");

drawChart(canvas, () => ({
  type: "scatter",
  data: {
    datasets: [
      { data: JSON.parse(canvas.dataset.points), showLine: true, clip: false, pointRadius: 4, borderColor: colour("accent"), backgroundColor: colour("accent") },
      { data: [{ x: 0, y: 0 }, { x: 1, y: 1 }], showLine: true, pointRadius: 0, borderWidth: 1, borderDash: [4, 4], borderColor: colour("muted") },
    ],
  },
  options: { scales: { x: shareAxis(canvas.dataset.x), y: shareAxis(canvas.dataset.y) }, plugins: { legend: { display: false } } },
}));
