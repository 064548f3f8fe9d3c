// A seeded random walk through the page. WALK=5000 takes the long one, and SEED takes another path.

import { tabMegabytes } from "../../scripts/memory.js";
import { expect, test } from "./lab.js";
import { countWorkerMessages, isStuck, staleAnswer } from "./walk/checks.js";
import { suppressFileDialogs } from "./walk/files.js";
import { Walker } from "./walk/walker.js";

const ACTIONS = Number(process.env.WALK ?? 300);
const ROUND = 50;

/** How far each may rise from the first half of a walk to the second: about one closed view. */
const MOST_GROWTH = { heapMegabytes: 3, nodes: 3000, listeners: 100, workers: 1 };
// The solver keeps its tables, so the tab settles only on a long walk.
if (ACTIONS >= 2000 && process.platform === "linux") MOST_GROWTH.tabMegabytes = 30;

/** Goes to one fixed state, as Back would, and checks that it works. Then it goes back. */
async function measureAtRest(lab, page, devTools) {
  // A Back that is still on its way would undo this.
  await page.waitForTimeout(200);
  await page.evaluate(() => {
    globalThis.chosen = undefined;
    // Another view and puzzle first end whatever Solve was in the middle of.
    document.querySelector("slide-lab").app.inbox.close();
    document.querySelector("slide-lab").app.open({ view: "learn", start: "123456780" });
    history.pushState(null, "", "?start=867254301&lang=en");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await page.keyboard.press("Escape");
  await lab.press("Solve");
  await expect(lab.status).toContainText("31 moves");
  await expect(page.locator(".strip li")).toHaveCount(32);
  await page.requestGC();
  const counters = await devTools.send("Memory.getDOMCounters");
  const sample = {
    heapMegabytes: (await devTools.send("Runtime.getHeapUsage")).usedSize / 1e6,
    nodes: counters.nodes,
    listeners: counters.jsEventListeners,
    workers: page.workers().length,
    tabMegabytes: await tabMegabytes(page),
  };
  await page.goBack();
  return sample;
}

test("a random walk meets no error, no stale answer, no stuck control and no leak", async ({
  lab,
  page,
}) => {
  test.setTimeout(120_000 + 500 * ACTIONS);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.addInitScript(suppressFileDialogs);
  await page.addInitScript(countWorkerMessages);
  await lab.open();
  const devTools = await page.context().newCDPSession(page);
  const walker = new Walker(page, Number(process.env.SEED ?? 2027));
  const samples = [];

  for (let action = 1; action <= ACTIONS; action++) {
    await walker.act();
    const where = `after action ${action}, at ${page.url()}`;
    expect(await page.evaluate(staleAnswer), where).toBeNull();
    // The walk's own way to kill a worker is the only crash that may be seen.
    const crash = await page.evaluate(() => {
      const problem = document.querySelector("slide-lab").app.notice?.problem;
      // A fault in a line of text has a cause too.
      return problem?.code === "crashed" ? problem.cause : undefined;
    });
    expect(crash ?? "CompileError", where).toContain("CompileError");
    if (action % 10 === 0)
      await expect
        .poll(() => page.evaluate(isStuck), { message: where, timeout: 15_000 })
        .toBe(false);
    if (action % ROUND === 0) samples.push(await measureAtRest(lab, page, devTools));
  }

  expect(errors).toEqual([]);
  for (const [name, most] of Object.entries(MOST_GROWTH)) {
    const values = samples.map((sample) => sample[name]);
    const [earlier, later] = [values.slice(0, values.length / 2), values.slice(values.length / 2)];
    // Code and its caches fill up early on, and a single sample may catch something on its way out.
    const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];
    expect(
      Math.min(...later.slice(-5)) - median(earlier),
      `${name}: ${values.map(Math.round)}`,
    ).toBeLessThanOrEqual(most);
    if (process.env.WALK) console.log(name, values.map(Math.round).join(" "));
  }
});
