// Runs `queens`, and opens the pages that it writes in the Chromium on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));

/** A folder that lasts until the process ends. */
export const scratch = mkdtempSync(join(tmpdir(), "queens-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const binary = process.env.QUEENS ?? build();

/**
 * Runs `queens` in the scratch folder, and returns its standard output.
 * @param {string[]} args
 */
export function queens(...args) {
  const env = { ...process.env, QUEENS_CACHE_DIR: join(scratch, "cache") };
  return execFileSync(binary, args, { cwd: scratch, env, encoding: "utf8", stdio: "pipe" });
}

export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const executablePath = names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  assert(executablePath, "these tests need chromium on PATH");
  return chromium.launch({ executablePath });
}

/**
 * Opens a file for `use`, and fails if the page complains in its console or asks for anything else.
 * @param {import("playwright-core").Browser} browser
 * @param {string} file
 * @param {import("playwright-core").BrowserContextOptions & {hash?: string}} options
 * @param {(page: import("playwright-core").Page) => Promise<void>} use
 */
export async function withPage(browser, file, { hash = "", ...options }, use) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    offline: true,
    ...options,
  });
  const page = await context.newPage();
  const url = pathToFileURL(file).href;
  const problems = [];
  page.on("pageerror", (error) => problems.push(`uncaught: ${error.message}`));
  page.on("console", (message) => problems.push(`console: ${message.text()}`));
  page.on("request", (request) => {
    if (request.url().split("#")[0] !== url) problems.push(`request: ${request.url()}`);
  });
  try {
    await page.goto(url + hash);
    assert.deepEqual(problems, []);
    await use(page);
    assert.deepEqual(problems, []);
  } finally {
    await context.close();
  }
}

function build() {
  const args = ["build", "--workspace", "--bin", "queens", "--message-format", "json"];
  const output = execFileSync("cargo", args, { cwd: repository, encoding: "utf8", maxBuffer: Infinity });
  const messages = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return messages.find((message) => message.executable).executable;
}
