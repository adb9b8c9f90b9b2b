// Puts the three views together.

import { Address } from "./address.js";
import { readData } from "./data.js";
import { clamp, find, html, setText } from "./dom.js";
import { showGallery } from "./gallery.js";
import { connectKeysAndButtons } from "./keys.js";
import { counted } from "./narration.js";
import { Run } from "./run.js";
import { SearchView } from "./search.js";
import { SlideShow } from "./slides.js";

/** @import { Place, View } from "./address.js" */

function main() {
  const data = readData();
  const runs = data.runs.map((run) => new Run(run, data.size));
  const whose = find("#whose", HTMLSelectElement);
  const byClass = find("#by-class", HTMLInputElement);
  const address = new Address({
    view: "search",
    step: data.diagnosis?.step ?? 0,
    run: 1,
    slide: 1,
    attacks: false,
    classes: false,
  });
  const search = new SearchView(runs, data.diagnosis, remember);
  const slides = new SlideShow(runs[0], (step) => change({ view: "search", step }), remember);
  /** @type {View} */
  let view = "search";

  /** @returns {Place} */
  function currentPlace() {
    return {
      view,
      step: search.player.position,
      run: whose.selectedIndex + 1,
      slide: slides.player.position + 1,
      attacks: search.attacks.checked,
      classes: byClass.checked,
    };
  }

  function remember() {
    address.write(currentPlace());
  }

  /** @param {Partial<Place>} changes */
  function change(changes) {
    const place = { ...currentPlace(), ...changes };
    view = place.view;
    for (const name of ["search", "solutions", "slides"]) {
      find(`#${name}`, HTMLElement).hidden = name !== view;
      find(`nav [data-action=${name}]`, HTMLElement).ariaCurrent = name === view ? "page" : null;
    }
    whose.hidden = view === "search" || runs.length === 1;
    whose.selectedIndex = clamp(place.run, 1, runs.length) - 1;
    byClass.checked = place.classes;
    search.attacks.checked = place.attacks;

    const run = runs[whose.selectedIndex];
    search.player.goTo(place.step);
    slides.choose(run);
    slides.player.goTo(place.slide - 1);
    if (view === "solutions")
      showGallery(run, place.classes, (index) => change({ view: "slides", slide: index + 1 }));
  }

  function startSlides() {
    change({ view: "slides" });
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) slides.player.play();
  }

  const actionsOf = {
    search: search.actions(),
    slides: slides.actions(),
    solutions: { classes: () => byClass.click() },
  };
  connectKeysAndButtons(() => ({
    ...actionsOf[view],
    search: () => change({ view: "search" }),
    solutions: () => change({ view: "solutions" }),
    slides: startSlides,
    theme: switchTheme,
    help: () => find("#help", HTMLDialogElement).showModal(),
  }));
  whose.append(...data.runs.map(({ title }) => html("option", {}, title)));
  whose.addEventListener("change", () => change({}));
  byClass.addEventListener("change", () => change({}));
  addEventListener("hashchange", () => change(address.read()));

  setText("#heading", counted(data.size, "queen"));
  document.title = `${counted(data.size, "queen")}: ${data.runs.map(({ title }) => title).join(", ")}`;
  change(address.read());
}

function switchTheme() {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

main();
