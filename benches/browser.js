// The built site in Chromium.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM, ensureChromium } from "../scripts/browsers.js";
import { host } from "../scripts/host.js";
import { root } from "../scripts/run.js";

ensureChromium();
const server = await host(join(root, "dist/site"));
export const browser = await chromium.launch(CHROMIUM);

/**
 * Opens the page in a new profile, and leaves a visitor's moment to look at it.
 * @param {string} query
 * @param {(page: import("@playwright/test").Page) => unknown} [prepare]
 */
export async function visit(query, prepare) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-US" });
  await prepare?.(page);
  await page.goto(`${server.origin}/?${query}`);
  await page.getByRole("main").waitFor();
  await page.waitForTimeout(800);
  return page;
}

export async function close() {
  await browser.close();
  server.close();
}
