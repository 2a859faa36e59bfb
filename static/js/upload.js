// The import form, which gathers dropped and chosen files.
import { clearFaults, explain } from "./forms.js";
import { bytesOf, sendFiles } from "./send-files.js";

const form = document.getElementById("upload");
const list = document.getElementById("chosen");
const sending = document.getElementById("sending");
const send = document.getElementById("send");
const FILES_LISTED = 200;

/** Each file under its name with its folders. */
const chosen = new Map();

form.addEventListener("click", ({ target }) => {
  if (target.dataset.choose) document.getElementById(target.dataset.choose).click();
});

form.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  add([...target.files].map((file) => [file.webkitRelativePath || file.name, file]));
  target.value = "";
});

// The whole page takes the drop, since a near miss would open the file in its place.
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  form.classList.add("dragging");
});
document.addEventListener("dragleave", () => form.classList.remove("dragging"));
document.addEventListener("drop", async (event) => {
  event.preventDefault();
  form.classList.remove("dragging");
  const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
  try {
    add((await Promise.all(items.map(filesDropped))).flat());
  } catch {
    explain(form, { detail: form.dataset.unreadable });
  }
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  clearFaults(form);
  sending.hidden = false;
  draw();
  const { ok, reply } = await sendFiles([...chosen], form, sending.querySelector("progress"));
  if (ok) return location.assign(`/jobs/${reply.job}`);
  sending.hidden = true;
  draw();
  explain(form, reply);
});

function filesDropped(item) {
  const entry = item.webkitGetAsEntry();
  return entry ? filesIn(entry) : [[item.getAsFile().name, item.getAsFile()]];
}

async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader();
  const found = [];
  // A folder's entries come a hundred at a time, and then none.
  for (let some; (some = await new Promise(reader.readEntries.bind(reader))).length; ) {
    found.push(await Promise.all(some.map(filesIn)));
  }
  return found.flat(2);
}

function add(files) {
  if (!sending.hidden) return;
  clearFaults(form);
  if (chosen.size + files.length > form.dataset.most) return explain(form, { detail: form.dataset.tooMany });
  for (const [name, file] of files.filter(([name]) => !/(^|\/)\./.test(name))) {
    if (file.size < form.dataset.largest) chosen.set(freeName(name, file), file);
    else explain(form, { detail: `${name}: ${form.dataset.tooLarge}` });
  }
  draw();
}

/** Another file of the same name is kept beside the first. The same file is not added twice. */
function freeName(name, file, number = 1) {
  const numbered = number > 1 ? name.replace(/(\.[^./]+)?$/, ` (${number})$1`) : name;
  const held = chosen.get(numbered) ?? file;
  return held.size === file.size && held.lastModified === file.lastModified ? numbered : freeName(name, file, number + 1);
}

function draw() {
  const rows = [...chosen].slice(0, FILES_LISTED).map(([name, file]) => {
    const row = list.querySelector("template").content.firstChild.cloneNode(true);
    const [label, size, remove] = row.children;
    label.textContent = name;
    size.textContent = sized(file.size);
    remove.disabled = !sending.hidden;
    remove.onclick = () => {
      chosen.delete(name);
      draw();
      form.querySelector("[data-choose]").focus();
    };
    return row;
  });
  list.querySelector("ul").replaceChildren(...rows);
  document.getElementById("total").textContent = `${chosen.size} · ${sized(bytesOf([...chosen]))}`;
  list.hidden = !chosen.size;
  send.disabled = !chosen.size || !sending.hidden;
}

function sized(bytes) {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}
