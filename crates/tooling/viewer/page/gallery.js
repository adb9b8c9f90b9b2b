// All of a run's solutions at a glance.

import { BoardView } from "./board.js";
import { find, html, setText } from "./dom.js";
import { counted, numeral } from "./narration.js";

/** @import { Shown } from "./data.js" */
/** @import { Run } from "./run.js" */

/**
 * @param {Run} run
 * @param {boolean} wantsClasses
 * @param {(index: number) => void} open
 */
export function showGallery(run, wantsClasses, open) {
  const { boards, isCut } = run.data.gallery;
  const hasClasses = boards.some((board) => board.class !== undefined);
  find("#grouping", HTMLElement).hidden = !hasClasses;
  const isGrouped = wantsClasses && hasClasses;

  /** @type {Map<number | undefined, HTMLElement[]>} */
  const groups = new Map();
  boards.forEach((board, index) => {
    const key = isGrouped ? board.class : undefined;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(thumbnail(board, index, run.size, open));
  });
  const sections = [...groups].map(([key, thumbnails]) => {
    const name = key === undefined ? "Not solutions" : `Class ${key}`;
    const heading = isGrouped
      ? [html("h2", {}, name, html("span", {}, counted(thumbnails.length, "board")))]
      : [];
    return html("section", {}, ...heading, html("div", { class: "thumbnails" }, ...thumbnails));
  });
  const gallery = find("#gallery", HTMLElement);
  gallery.classList.toggle("grouped", isGrouped);
  gallery.replaceChildren(...sections);

  const faulty = boards.filter((board) => board.fault).length;
  const classes = [...groups.keys()].filter((key) => key !== undefined).length;
  let summary = `${run.data.title} found ${counted(boards.length - faulty, "solution")}`;
  if (isGrouped)
    summary += `, in ${numeral(classes)} ${classes === 1 ? "class" : "classes"} under rotation and reflection`;
  if (faulty) summary += `, and displayed ${counted(faulty, "board")} that it should not have`;
  setText(
    "#gallery-summary",
    isCut ? `${summary}. The gallery is cut here; the search goes on.` : `${summary}.`,
  );
}

/**
 * @param {Shown} board
 * @param {number} index
 * @param {number} size
 * @param {(index: number) => void} open
 */
function thumbnail({ queens, fault }, index, size, open) {
  const caption = fault ? `${numeral(index + 1)}: ${fault}` : numeral(index + 1);
  const button = html(
    "button",
    { class: fault ? "thumbnail faulty" : "thumbnail" },
    html("span", {}, caption),
  );
  button.addEventListener("click", () => open(index));
  const draw = () => {
    const view = new BoardView(size, { hasLabels: false });
    view.show(queens);
    button.prepend(view.element);
  };
  if (index < DRAWN_AT_ONCE) draw();
  else whenInSight(button, draw);
  return button;
}

/** The rest wait until they are scrolled to: there may be thousands. */
const DRAWN_AT_ONCE = 100;

/**
 * @param {Element} element
 * @param {() => void} draw
 */
function whenInSight(element, draw) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    draw();
  });
  observer.observe(element);
}
