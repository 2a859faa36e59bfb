// Uploads files a few at a time, and then asks for their preview.
import { call, csrfToken } from "./api.js";

const FILES_A_REQUEST = 50;
const BYTES_A_REQUEST = 50 * 2 ** 20;

/** `files` are [name, file] pairs. The form's fields go with the first request. */
export async function sendFiles(files, form, bar) {
  const total = bytesOf(files) || 1;
  let [id, sent] = [null, 0];
  for (const some of requestsOf(files)) {
    const body = id ? new FormData() : new FormData(form);
    body.set("then", "wait");
    for (const [name, file] of some) {
      body.append("file", file);
      body.append("path", name);
    }
    const show = (share) => { bar.value = (sent + share * bytesOf(some)) / total; };
    const answer = await post(id ? `/api/imports/${id}/files` : "/api/imports", body, show);
    if (!answer.ok) {
      if (id) call("DELETE", `/api/imports/${id}`);
      return answer;
    }
    id ??= answer.reply.id;
    sent += bytesOf(some);
  }
  return call("POST", `/api/imports/${id}/preview`);
}

function* requestsOf(files) {
  let some = [];
  for (const each of files) {
    if (some.length === FILES_A_REQUEST || (some.length && bytesOf([...some, each]) > BYTES_A_REQUEST)) {
      yield some;
      some = [];
    }
    some.push(each);
  }
  yield some;
}

/** As `call`, but fetch cannot say how much it has sent. */
function post(address, body, show) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", address);
    request.responseType = "json";
    request.setRequestHeader("X-CSRFToken", csrfToken());
    request.upload.onprogress = ({ loaded, total }) => show(loaded / total);
    request.onloadend = () => resolve({
      ok: request.status >= 200 && request.status < 300,
      reply: request.response ?? { detail: document.body.dataset.offline },
    });
    request.send(body);
  });
}

export function bytesOf(files) {
  return files.reduce((sum, [, file]) => sum + file.size, 0);
}
