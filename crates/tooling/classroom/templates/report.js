// Sorts and filters the table of students, and opens a student's code. All text is on the page
// already, escaped, and is only ever moved as text.
"use strict";

const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
const filter = /** @type {HTMLInputElement} */ (document.getElementById("filter"));
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("student"));
const details = /** @type {HTMLElement} */ (document.getElementById("details"));
const body = table.tBodies[0];
const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * Sorts by a column, and the other way round if it is sorted by it already.
 * @param {HTMLTableCellElement} heading
 */
function sortBy(heading) {
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  /** @param {HTMLTableRowElement} row */
  const text = (row) => (row.cells[heading.cellIndex].textContent ?? "").trim();
  /** @type {(a: string, b: string) => number} */
  const compare = heading.classList.contains("number")
    ? (a, b) => Number(a) - Number(b)
    : collator.compare;
  // An empty cell is no zero, and comes last either way.
  const rows = [...body.rows].sort(
    (a, b) =>
      Number(text(a) === "") - Number(text(b) === "") ||
      compare(text(a), text(b)) * (ascending ? 1 : -1),
  );
  body.append(...rows);
}

/** @param {string} number A student's place in the report. */
function openStudent(number) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(`student-${number}`));
  details.replaceChildren(template.content.cloneNode(true));
  details.querySelectorAll(".code").forEach(numberLines);
  dialog.showModal();
  dialog.scrollTop = 0;
}

/**
 * Gives each line an element of its own, and marks the one that the diagnosis points at.
 * @param {Element} code
 */
function numberLines(code) {
  const marked = Number(code.getAttribute("data-line"));
  const lines = (code.textContent ?? "").trimEnd().split("\n");
  code.replaceChildren();
  lines.forEach((text, index) => {
    const line = code.appendChild(document.createElement("span"));
    line.textContent = text;
    line.classList.toggle("marked", index + 1 === marked);
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.dataset.student) {
    openStudent(button.dataset.student);
  } else if (button?.parentElement instanceof HTMLTableCellElement) {
    sortBy(button.parentElement);
  }
});

filter.addEventListener("input", () => {
  const wanted = filter.value.trim().toLowerCase();
  for (const row of body.rows) {
    row.hidden = !(row.textContent ?? "").toLowerCase().includes(wanted);
  }
});
