// Measures the size-8 page for two variants: `npm run measure`. It is a benchmark, and not a test.

import { statSync } from "node:fs";
import { join } from "node:path";

import { launch, queens, scratch, withPage } from "./support.js";

const LOADS = 10;
const JUMPS_A_LOAD = 50;

const file = join(scratch, "page.html");
queens("view", "8", "--variant", "one_arg", "--variant", "two_arg", "--out", file);

const browser = await launch();
const ready = [];
const jumps = [];
for (let load = 0; load < LOADS; load++) {
  await withPage(browser, file, { viewport: { width: 1920, height: 1080 } }, async (page) => {
    ready.push(await page.evaluate(timeToReady));
    for (let jump = 0; jump < JUMPS_A_LOAD; jump++) {
      // Multiples of the golden ratio fall evenly over the whole search, each far from the last.
      jumps.push(await page.evaluate(timeToJump, (jumps.length * 0.618034) % 1));
    }
  });
}
console.log(`Chromium ${browser.version()}`);
await browser.close();
console.log(`size   ${statSync(file).size} bytes`);
console.log(`ready  ${summary(ready)}`);
console.log(`jump   ${summary(jumps)}`);

/** From the start of loading until a frame with the tree in it has been drawn. */
async function timeToReady() {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".node"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

/** From the scrubber's event to the end of the frame: script, style, layout and paint. */
async function timeToJump(fraction) {
  const scrubber = document.querySelector("#scrubber");
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  scrubber.value = Math.round(fraction * scrubber.max);
  scrubber.dispatchEvent(new Event("input"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => `${sorted[Math.floor(share * (sorted.length - 1))].toFixed(0)} ms`;
  return `median ${at(0.5)}, slowest ${at(1)}, of ${times.length}`;
}
