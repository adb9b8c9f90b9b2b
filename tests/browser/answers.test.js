// Drives the page that `queens view --exercise` writes for a student's answer.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { launch, queens, scratch, withPage } from "./support.js";

const browser = await launch();
after(() => browser.close());
queens("init", "mine");

function view(exercise, source, ...args) {
  writeFileSync(join(scratch, "mine", "src", `${exercise}.rs`), source);
  queens("view", ...args, "--exercise", exercise, "--dir", "mine", "--out", "answer.html");
  return join(scratch, "answer.html");
}

/** An answer whose line 9 is `explore`, between the placement and the end of the `if`. */
const oneArg = (explore) => `use board::Board;
pub fn print_solutions(board: &mut Board, col: usize) {
    if col == board.size() {
        return board.display();
    }
    for row in 0..board.size() {
        if board.can_place(row, col) {
            board.place(row, col);
            ${explore}
        }
    }
}
pub fn solve(board: &mut Board) { print_solutions(board, 0) }
`;

const texts = (page, selector) => page.locator(selector).allTextContents();

test("a failing run opens at the diagnosis, beside a correct run", () =>
  withPage(browser, view("one_arg", oneArg("print_solutions(board, col + 1);")), {}, async (page) => {
    assert.deepEqual(await texts(page, "#headline"), ["Line 8: a queen is never taken back"]);
    const moment = await texts(page, ".sentence");
    assert.match(moment[0], /^Check row 3, column 1: the queen on row 2, column 1/);
    assert.match(moment[1], /remove the queen from row 2, column 1/);
    assert.match((await texts(page, ".answer .code [aria-current]"))[0], /board\.can_place/);
    assert.match((await texts(page, ".blamed"))[0], /board\.place/);
    await page.keyboard.press("End");
    await page.keyboard.press("d");
    assert.deepEqual(await texts(page, ".sentence"), moment);
  }));

test("code, prints and a panic's message stay text", () => {
  const markup = "</script><img src=x onerror=alert(1)><!-- /* data */";
  const file = view("one_arg", oneArg(`println!("${markup}"); panic!("${markup}");`));
  return withPage(browser, file, {}, async (page) => {
    assert.equal(await page.locator("img").count(), 0);
    for (const part of [".sentence", ".code [aria-current]", "details pre"]) {
      assert((await texts(page, `.answer ${part}`))[0].includes(markup), part);
    }
    assert.deepEqual(await texts(page, ".answer .notice"), ["Stopped after 2 steps"]);
  });
});

test("a run that never ends is shown up to where it was stopped", () => {
  const file = view("one_arg", oneArg("board.remove(row, col); print_solutions(board, col);"));
  return withPage(browser, file, {}, async (page) => {
    await page.keyboard.press("End");
    assert.match((await texts(page, ".sentence"))[0], /recursed without end/);
    assert.match((await texts(page, ".answer .elided"))[0], /^[\d,]+ more calls$/);
  });
});

test("a displayed board that is no solution, or a repeat, is called so", () => {
  const twice = "print_solutions(board, col + 1); board.display(); board.remove(row, col);";
  return withPage(browser, view("one_arg", oneArg(twice), "4"), {}, async (page) => {
    await page.keyboard.press("2");
    const captions = await texts(page, ".thumbnail");
    assert.equal(captions[0], "1: not a solution");
    assert.equal(captions.filter((it) => it.includes("a repeat of")).length, 2);
    assert.match((await texts(page, "#gallery-summary"))[0], /found 2 solutions, and displayed 16 boards/);
  });
});

test("a correct answer has no diagnosis, and keeps in step with the correct run", () => {
  const right = oneArg("print_solutions(board, col + 1); board.remove(row, col);");
  return withPage(browser, view("one_arg", right, "5"), { hash: "#step=200" }, async (page) => {
    assert(await page.locator("#diagnosis").isHidden());
    for (const part of [".sentence", ".depth", ".counts"]) {
      const [mine, theirs] = await texts(page, part);
      assert.equal(mine, theirs);
    }
  });
});
