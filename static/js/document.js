// The document page: a claim lights up with its words, and a selection becomes a missed claim.
import { highlight } from "./highlight.js";

highlight("[data-cau], [data-caus]", ({ dataset }) => {
  const id = dataset.cau ?? dataset.caus.split(" ")[0];
  return `[data-cau="${id}"], [data-caus~="${id}"]`;
});

// Caught on the way down, before the dialog opens and the selection is lost.
document.addEventListener(
  "click",
  ({ target }) => {
    if (!target.matches("[data-dialog='add-claim']")) return;
    const selection = getSelection();
    const { startContainer: node, startOffset } = selection.rangeCount ? selection.getRangeAt(0) : {};
    const run = (node instanceof Text ? node.parentElement : node)?.closest("#text [data-start]");
    target.dataset.fillSpan = run ? selection.toString().trim() : "";
    target.dataset.fillNear = run ? Number(run.dataset.start) + startOffset : "";
  },
  { capture: true },
);
