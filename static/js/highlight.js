/** While the pointer or the focus is on a `source`, lights the elements that `linked` names. */
export function highlight(source, linked) {
  function light({ target }) {
    const element = target.closest?.(source);
    for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
    if (!element) return;
    for (const each of document.querySelectorAll(linked(element))) each.classList.add("lit");
  }
  document.addEventListener("mouseover", light);
  document.addEventListener("focusin", light);
}
