// Long work in the page, with one worker and with a pool of two.

import { close, visit } from "./browser.js";
import { figure, HARD_BOARDS, printTable, timed, uniformBoards } from "./tools.js";

/** @typedef {import("@playwright/test").Page} Page */

/** One pair of runs says little on a busy machine. */
const TURNS = 4;

/**
 * @param {number} cores
 * @param {string} query
 * @param {(page: Page) => Promise<unknown>} work
 */
async function secondsOn(cores, query, work) {
  const limitCores = (/** @type {number} */ value) =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  const page = await visit(query, (tab) => tab.addInitScript(limitCores, cores));
  page.setDefaultTimeout(0);
  const { milliseconds } = await timed(() => work(page));
  await page.close();
  return milliseconds / 1e3;
}

/**
 * @param {string} name
 * @param {string} query
 * @param {(page: Page) => Promise<unknown>} work
 */
async function row(name, query, work, target = "1.7×") {
  const seconds = [0, 0];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const cores of [1, 2]) seconds[cores - 1] += (await secondsOn(cores, query, work)) / TURNS;
  }
  return [name, ...seconds.map(figure), `${figure(seconds[0] / seconds[1])}×`, target];
}

/**
 * Waits without the polling of a locator, which would take a share of the cores.
 * @param {Page} page
 * @param {string} selector
 * @param {string} text
 */
function waitForText(page, selector, text) {
  const isThere = (/** @type {string[]} */ [selector, text]) =>
    [...(document.querySelector("slide-lab")?.shadowRoot?.querySelectorAll(selector) ?? [])].some(
      (each) => each.textContent?.includes(text),
    );
  return page.waitForFunction(isThere, [selector, text], { polling: 50 });
}

/** @param {string} outcome */
const solvingUntil = (outcome) => async (/** @type {Page} */ page) => {
  await page.getByRole("button", { name: "Solve", exact: true }).click();
  await waitForText(page, ".outcome", outcome);
};

const rows = [];
for (const { name, start, goal } of HARD_BOARDS) {
  const query = String(new URLSearchParams({ start, goal }));
  rows.push(await row(name, query, solvingUntil("shortest possible")));
}

const bigQuery = String(new URLSearchParams({ start: uniformBoards("7x7", 1)[0] }));
rows.push(await row("One 7×7 board", bigQuery, solvingUntil("not proven"), ""));

const list = {
  name: "boards.txt",
  mimeType: "text/plain",
  buffer: Buffer.from(uniformBoards("7x7", 60).join("\n")),
};
rows.push(
  await row("A list of 60 7×7 boards", "", async (page) => {
    await page.getByRole("button", { name: "More" }).click();
    await page.locator("[type=file]").setInputFiles(list);
    await page.waitForFunction(
      () => Object(document.querySelector("slide-lab")).app.inbox.list?.answers.size === 60,
      undefined,
      { polling: 50 },
    );
  }),
);
await close();

printTable(
  "Long work in the page, cold",
  ["work", "seconds, one worker", "two", "ratio", "target"],
  rows,
);
