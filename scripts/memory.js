// How much memory a tab holds, for the tests and the benchmark.

import { readFileSync } from "node:fs";

/**
 * The private memory of the browser's largest tab, workers and wasm included. Only Linux tells it.
 * @param {import("@playwright/test").Page} page
 */
export async function tabMegabytes(page) {
  const browser = page.context().browser();
  if (!browser || process.platform !== "linux") return undefined;
  await page.requestGC();
  const devTools = await browser.newBrowserCDPSession();
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  await devTools.detach();
  const tabs = processInfo.filter(({ type }) => type === "renderer");
  return Math.max(...tabs.map(({ id }) => kilobytesOf(id))) / 1000;
}

/** @param {number} processId */
function kilobytesOf(processId) {
  const parts = readFileSync(`/proc/${processId}/status`, "utf8").matchAll(
    /(?:RssAnon|VmSwap):\s+(\d+)/g,
  );
  return [...parts].reduce((sum, [, kilobytes]) => sum + Number(kilobytes), 0);
}
