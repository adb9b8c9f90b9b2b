// A sentence for each step.

/** @import { Move, Square } from "./data.js" */
/** @import { Moment, Run } from "./run.js" */

/**
 * `badge` names a shape in page.html, so that no kind of step is told by its colour alone.
 * @typedef {{badge: string, sentence: string}} Narration
 */

/**
 * @param {Run} run
 * @param {Moment} moment
 * @returns {Narration}
 */
export function narrate(run, moment) {
  if (moment.step > run.length) return narrateEnding(run);
  const { move, queens } = moment;
  if (!move) {
    const board = queens.length === 0 ? "an empty board" : counted(queens.length, "queen");
    return { badge: "dot", sentence: `The search starts with ${board}. Press Play, or step forward.` };
  }
  if (!move.square) return narrateDisplay(run, moment);

  const square = nameOf(move.square);
  if (move.refused) {
    const verb = { place: "place a queen on", remove: "remove a queen from" }[String(move.kind)] ?? "check";
    return { badge: "alert", sentence: `Cannot ${verb} ${square}: ${objection(move, run.size)}.` };
  }
  switch (move.kind) {
    case "safe":
      return { badge: "tick", sentence: `Check ${square}: it is safe.` };
    case "attacked":
      return { badge: "cross", sentence: `Check ${square}: ${objection(move, run.size)}.` };
    case "place":
      return { badge: "down", sentence: `Place a queen on ${square}.` };
    default: {
      const left = run.at(moment.step - 1).node;
      // A student's search may leave a board for a bad reason, so it is given none.
      const isDeadEnd = run.isDeadEnd(left) && !run.data.isAnswer;
      const why = isDeadEnd ? "A dead end" : "Back up";
      return { badge: "up", sentence: `${why}: remove the queen from ${square}.` };
    }
  }
}

/**
 * @param {Run} run
 * @param {Moment} moment
 * @returns {Narration}
 */
function narrateDisplay(run, { counts, queens }) {
  const fault = run.data.gallery.boards[counts.solutions - 1]?.fault;
  const board = `board ${numeral(counts.solutions)}, with ${counted(queens.length, "queen")}`;
  if (fault) return { badge: "alert", sentence: `Display ${board}: it is ${fault}.` };
  return {
    badge: "star",
    sentence: `Solution ${numeral(counts.solutions)}: every queen is placed, and none attacks another.`,
  };
}

/**
 * @param {Run} run
 * @returns {Narration}
 */
function narrateEnding(run) {
  const { ending } = run.data;
  switch (ending.kind) {
    case "cut":
      return {
        badge: "square",
        sentence: `The trace is cut here, after ${counted(run.length, "step")}. The search itself goes on.`,
      };
    case "stopped":
      return { badge: "alert", sentence: `The call ${ending.reason}.` };
    default: {
      const returned = `The first call returned${ending.value === null ? "" : ` ${ending.value}`}`;
      const { boards } = run.data.gallery;
      const noun = boards.some((board) => board.fault) ? "displayed board" : "solution";
      let outcome = `after ${counted(run.stepsOf.solutions.length, noun)}`;
      if (run.length === 0) outcome = "with no move that could be seen";
      if (ending.stored !== null) outcome = `with ${counted(ending.stored, "solution")} stored`;
      return { badge: "square", sentence: `${returned}, ${outcome}.` };
    }
  }
}

/**
 * @param {Move} move
 * @param {number} size
 */
function objection({ kind, square, attack }, size) {
  if (square && Math.max(...square) >= size) return "it is off the board";
  if (!attack) return kind === "remove" ? "that square is empty" : "it is not safe";
  const [attacker, along] = attack;
  if (String(attacker) === String(square)) return "a queen already stands there";
  return `the queen on ${nameOf(attacker)} attacks it along the ${along}`;
}

/** @param {Square} square */
export function nameOf([row, col]) {
  return `row ${row}, column ${col}`;
}

const NUMERALS = new Intl.NumberFormat("en");

/** @param {number} count */
export function numeral(count) {
  return NUMERALS.format(count);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
}
