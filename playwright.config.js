import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./scripts/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions: CHROMIUM, viewport: { width: 1440, height: 900 }, locale: "en-US" },
});
