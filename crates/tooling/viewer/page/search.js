// The runs side by side, in step, and their controls.

import { clamp, find, html, labelPlayButton, setText, svg, withCode } from "./dom.js";
import { counted, numeral } from "./narration.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";

/** @import { Diagnosis } from "./data.js" */
/** @import { Actions } from "./keys.js" */
/** @import { Run } from "./run.js" */

const STEPS_A_SECOND = [1, 2, 4, 10, 30, 100, 300, 1000, 3000];

export class SearchView {
  scrubber = find("#scrubber", HTMLInputElement);
  speed = find("#speed", HTMLSelectElement);
  attacks = find("#attacks", HTMLInputElement);

  /**
   * @param {Run[]} runs
   * @param {Diagnosis | null} diagnosis
   * @param {() => void} onChange
   */
  constructor(runs, diagnosis, onChange) {
    this.runs = runs;
    this.diagnosis = diagnosis;
    this.onChange = onChange;
    this.player = new Player(Math.max(...runs.map((run) => run.length)) + 1, () => this.show());
    /** @param {number} step */
    const goTo = (step) => this.player.goTo(step);

    this.panels = runs.map(
      (run, index) => new Panel(run, index === 0 ? (diagnosis?.line ?? null) : null, goTo),
    );
    const area = find("#runs", HTMLElement);
    area.className = ["one", "two", "three"][runs.length - 1] ?? "many";
    area.classList.toggle(
      "deep",
      runs.some((run) => run.maxDepth > 12),
    );
    area.classList.toggle("answers", runs[0].data.isAnswer);
    area.append(...this.panels.map((panel) => panel.element));

    this.scrubber.max = String(this.player.last);
    this.scrubber.addEventListener("input", () => goTo(this.scrubber.valueAsNumber));
    this.attacks.addEventListener("change", () => this.show());
    this.speed.append(
      ...STEPS_A_SECOND.map((it) => html("option", { value: it }, `${counted(it, "step")}/s`)),
    );
    this.speed.addEventListener("change", () => this.changeSpeed(0));
    this.changeSpeed(STEPS_A_SECOND.indexOf(4));
    this.markScrubber();
    if (diagnosis) showDiagnosis(diagnosis);
  }

  /** @returns {Actions} */
  actions() {
    const { player, runs } = this;
    /** @param {number | undefined} step */
    const goTo = (step) => player.goTo(step ?? player.position);
    /** @param {"placements" | "solutions"} kind */
    const next = (kind) => goTo(this.stepsOf(kind).find((step) => step > player.position));
    /** @param {"placements" | "solutions"} kind */
    const previous = (kind) => goTo(this.stepsOf(kind).findLast((step) => step < player.position));
    // Calls differ from run to run, so the first that is still going sets the pace.
    const leader = () => runs.find((run) => run.length >= player.position) ?? runs[0];
    return {
      play: () => player.toggle(),
      back: () => goTo(player.position - 1),
      forward: () => goTo(player.position + 1),
      start: () => goTo(0),
      end: () => goTo(player.last),
      over: () => goTo(leader().nextOutside(player.position, 0)),
      out: () => goTo(leader().nextOutside(player.position, 1)),
      nextNode: () => next("placements"),
      previousNode: () => previous("placements"),
      nextSolution: () => next("solutions"),
      previousSolution: () => previous("solutions"),
      faster: () => this.changeSpeed(1),
      slower: () => this.changeSpeed(-1),
      attacks: () => this.attacks.click(),
      diagnosis: () => goTo(this.diagnosis?.step ?? undefined),
    };
  }

  show() {
    const { position, last, isPlaying } = this.player;
    for (const panel of this.panels) panel.show(position, { showsAttacks: this.attacks.checked, isPlaying });
    const total = numeral(last - 1);
    const text = position === last ? `End, after ${total}` : `Step ${numeral(position)} of ${total}`;
    setText("#position", text);
    this.scrubber.value = String(position);
    this.scrubber.ariaValueText = text;
    labelPlayButton(find("#play", HTMLElement), isPlaying);
    this.onChange();
  }

  /** @param {number} notches */
  changeSpeed(notches) {
    this.speed.selectedIndex = clamp(this.speed.selectedIndex + notches, 0, STEPS_A_SECOND.length - 1);
    this.player.speed = Number(this.speed.value);
  }

  /**
   * The steps at which any run does this, in order.
   * @param {"placements" | "solutions"} kind
   */
  stepsOf(kind) {
    return this.runs.flatMap((run) => run.stepsOf[kind]).sort((a, b) => a - b);
  }

  markScrubber() {
    const ticks = find("#ticks", SVGSVGElement);
    ticks.setAttribute("viewBox", `0 0 ${this.player.last} 1`);
    ticks.setAttribute("preserveAspectRatio", "none");
    ticks.append(
      svg("path", {
        d: this.stepsOf("solutions")
          .map((step) => `M${step} 0v1`)
          .join(""),
      }),
    );
  }
}

/** @param {Diagnosis} diagnosis */
function showDiagnosis({ title, message, help, line, step }) {
  find("#diagnosis", HTMLElement).hidden = false;
  find("#to-moment", HTMLElement).hidden = step === null;
  setText("#headline", line ? `Line ${line}: ${title}` : title);
  find("#advice", HTMLElement).append(...withCode(help));
  for (const paragraph of message.trim().split("\n\n")) {
    const isDrawing = /^ *\+-+$/m.test(paragraph);
    if (isDrawing) find("#drawings", HTMLElement).append(html("pre", {}, paragraph));
    else find("#message", HTMLElement).append(...withCode(`${paragraph} `));
  }
}
