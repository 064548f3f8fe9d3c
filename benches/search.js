// The Search view on a 31-move search: seeks, frames and memory, in Chromium.

import { tabMegabytes } from "../scripts/memory.js";
import { close, seek, visit } from "./browser.js";
import { figure, printTable, quantile } from "./tools.js";

const HARDEST = "view=search&start=867254301";
const page = await visit(HARDEST);
const devTools = await page.context().newCDPSession(page);
await devTools.send("Performance.enable");
const press = (/** @type {string} */ name) =>
  page.getByRole("button", { name, exact: true }).click();

const seeks = [];
for (let turn = 1; turn <= 60; turn++) {
  // Multiples of the golden ratio jump about, and cover the whole search evenly.
  seeks.push(
    await page.getByRole("slider").evaluate(seek, Math.ceil(((turn * 0.618034) % 1) * 181_000)),
  );
  await page.waitForTimeout(400);
}

/** @param {() => Promise<unknown>} activity */
async function frameCost(activity) {
  const scriptSeconds = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "ScriptDuration",
    )?.value ?? 0;
  const counter = await page.evaluateHandle(() => {
    const counter = { frames: 0, began: performance.now(), isOn: true };
    const tick = () => counter.isOn && ++counter.frames && requestAnimationFrame(tick);
    tick();
    return counter;
  });
  const before = await scriptSeconds();
  await activity();
  const { frames, seconds } = await counter.evaluate((counter) => {
    counter.isOn = false;
    return { frames: counter.frames, seconds: (performance.now() - counter.began) / 1000 };
  });
  const script = (1000 * ((await scriptSeconds()) - before)) / frames;
  return `${figure(script)} ms of script, ${figure(frames / seconds)} frames a second`;
}

await press("To the start");
await page.getByRole("combobox", { name: "Speed" }).selectOption("50000");
const playing = await frameCost(async () => {
  await press("Play");
  await page.waitForTimeout(3300);
});
await page.getByRole("slider").fill("181438");
await press("Whole");
await page.mouse.move(500, 480);
const zooming = await frameCost(async () => {
  for (let turn = 0; turn < 100; turn++) await page.mouse.wheel(0, -70);
});
await page.mouse.down();
const panning = await frameCost(() => page.mouse.move(100, 420, { steps: 120 }));
await page.mouse.up();

await press("Settings");
const memory = [];
for (let search = 1; search <= 110; search++) {
  await page.getByRole("combobox", { name: "Move order" }).selectOption({ index: search % 24 });
  await page.getByRole("status").filter({ hasText: "Ready" }).waitFor();
  await page.getByRole("slider").evaluate(seek, 181_000);
  if (search === 10 || search === 110) memory.push(await tabMegabytes(page));
}
await close();

printTable(
  "The Search view, on a 31-move search",
  ["measure", "ours", "target"],
  [
    [
      "A seek, until the tree is drawn",
      `${figure(quantile(seeks))} ms; slowest of 60: ${figure(Math.max(...seeks))} ms`,
      "50 ms",
    ],
    ["A frame of playback at 50,000 a second", playing, "8 ms"],
    ["A frame of zooming, all nodes", zooming, "8 ms"],
    ["A frame of panning, all nodes", panning, "8 ms"],
    [
      "The tab after 10 searches, and after 100 more",
      `${memory.map(figure).join(" and ")} MB`,
      "150 MB",
    ],
  ],
);
