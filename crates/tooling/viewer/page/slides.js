// A run's solutions, one at a time.

import { BoardView } from "./board.js";
import { clamp, find, labelPlayButton, setText } from "./dom.js";
import { numeral } from "./narration.js";
import { Player } from "./player.js";

/** @import { Actions } from "./keys.js" */
/** @import { Run } from "./run.js" */

export class SlideShow {
  pause = find("#pause", HTMLInputElement);

  /**
   * @param {Run} run
   * @param {(step: number) => void} showStep
   * @param {() => void} onChange
   */
  constructor(run, showStep, onChange) {
    this.gallery = run.data.gallery;
    this.onChange = onChange;
    this.player = new Player(0, () => this.show());
    this.board = new BoardView(run.size, { hasLabels: true });
    find("#slide", HTMLElement).append(this.board.element);
    find("#to-search", HTMLElement).addEventListener("click", () => showStep(this.shown()?.step ?? 0));
    this.pause.addEventListener("change", () => this.changePause(0));
    this.changePause(0);
  }

  /** @param {Run} run */
  choose(run) {
    this.gallery = run.data.gallery;
    this.player.last = Math.max(0, this.gallery.boards.length - 1);
    this.player.goTo(this.player.position);
  }

  /** @returns {Actions} */
  actions() {
    const { player } = this;
    const back = () => player.goTo(player.position - 1);
    const forward = () => player.goTo(player.position + 1);
    return {
      play: () => player.toggle(),
      back,
      forward,
      previousSolution: back,
      nextSolution: forward,
      start: () => player.goTo(0),
      end: () => player.goTo(player.last),
      faster: () => this.changePause(-0.5),
      slower: () => this.changePause(0.5),
    };
  }

  shown() {
    return this.gallery.boards.at(this.player.position);
  }

  show() {
    const { boards, isCut } = this.gallery;
    const shown = this.shown();
    const place = `${numeral(this.player.position + 1)} of ${isCut ? "the first " : ""}${numeral(boards.length)}`;
    const title = shown?.fault ? `Board ${place}: ${shown.fault}` : `Solution ${place}`;
    setText("#slide-title", shown ? title : "No solution was found");
    this.board.show(shown?.queens ?? []);
    find("#to-search", HTMLButtonElement).disabled = !shown?.step;
    labelPlayButton(find("#play-slides", HTMLElement), this.player.isPlaying);
    this.onChange();
  }

  /** @param {number} change In seconds. */
  changePause(change) {
    const typed = Number.isNaN(this.pause.valueAsNumber)
      ? Number(this.pause.defaultValue)
      : this.pause.valueAsNumber;
    const seconds = clamp(typed + change, Number(this.pause.min), Number(this.pause.max));
    this.pause.value = String(Number(seconds.toFixed(2)));
    this.player.speed = 1 / seconds;
  }
}
