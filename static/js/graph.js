// Drawing with Cytoscape.js, in the page's own colours. Labels are drawn as text, never as HTML.
import { call } from "./api.js";
import { colour } from "./colours.js";
import { onRefresh } from "./live.js";

// Browsers give a blank picture once a canvas is much larger than this.
const MOST_PIXELS = 8000;

/**
 * Draws the elements in `holder`'s data, and again whenever they or the theme change.
 * `withhold` takes out what must not be in a saved picture, and returns a function that undoes that.
 */
export function drawGraph(container, holder, { prepare, style, layout, withhold }) {
  const graph = cytoscape({
    container,
    maxZoom: 1.1,
    userZoomingEnabled: false, // The wheel scrolls the page.
    boxSelectionEnabled: false,
  });
  const restyle = () => graph.style([...baseStyle(), ...style()]);
  let drawn;
  restyle();
  document.addEventListener("theme-changed", restyle);
  new ResizeObserver(() => graph.resize().fit(undefined, 16)).observe(container);
  // Cytoscape.js remembers where its box was, and a refresh above it would make a click miss.
  container.addEventListener("pointerdown", () => graph.resize());
  onRefresh(() => {
    const { elements } = document.getElementById(holder).dataset;
    if (elements === drawn) return;
    drawn = elements;
    graph.elements().remove();
    graph.add(JSON.parse(elements) ?? []);
    prepare?.(graph);
    graph.layout({ padding: 16, ...layout(graph) }).run();
  });
  container.graph = graph;
  offerPicture(container, withhold);
  return graph;
}

/** The button stands before the graph, because a screen reader takes all inside it for one image. */
function offerPicture(container, withhold) {
  const tools = Object.assign(document.createElement("div"), { className: "graph-tools" });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "plain small" });
  button.textContent = "↓ PNG";
  button.setAttribute("aria-describedby", container.id);
  button.addEventListener("click", () => savePicture(container, withhold));
  tools.append(button);
  container.before(tools);
}

async function savePicture({ graph, id }, withhold) {
  if (graph.elements().empty()) return;
  const { ok, reply } = await call("POST", "/api/exports/pictures", { graph: id, page: location.pathname });
  if (!ok) return alert(reply.detail);
  const restore = withhold?.(graph);
  const { w, h } = graph.elements().boundingBox();
  const scale = Math.min(3, MOST_PIXELS / Math.max(w, h));
  const picture = graph.png({ output: "blob", full: true, scale, bg: colour("surface") });
  restore?.();
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(picture), download: reply.file });
  link.click();
  URL.revokeObjectURL(link.href);
}

export function shorten(text, length) {
  const letters = [...text];
  // A Hangul syllable is about twice as wide as a Latin letter.
  const fits = /\p{Script=Hangul}/u.test(text) ? Math.round(length * 0.6) : length;
  return letters.length > fits ? `${letters.slice(0, fits - 1).join("")}…` : text;
}

function baseStyle() {
  const text = { "font-family": getComputedStyle(document.body).fontFamily.replaceAll('"', ""), "font-size": 12 };
  return [
    {
      selector: "node",
      style: {
        ...text,
        shape: "round-rectangle",
        color: colour("ink"),
        "background-color": colour("surface"),
        "border-color": colour("line-strong"),
        "border-width": 1,
        "text-valign": "center",
        "text-wrap": "wrap",
        "line-height": 1.25,
      },
    },
    {
      selector: "edge",
      style: {
        ...text,
        width: 1.2,
        color: colour("muted"),
        "curve-style": "bezier",
        "line-color": colour("line-strong"),
        "target-arrow-color": colour("line-strong"),
        "target-arrow-shape": "triangle",
        "text-background-color": colour("surface"),
        "text-background-opacity": 1,
        "text-background-padding": 2,
      },
    },
    { selector: "[caption]", style: { label: "data(caption)" } },
  ];
}
