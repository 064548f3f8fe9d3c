import { defineConfig } from "@playwright/test";
import { CHROMIUM, findFirefox } from "./scripts/browsers.js";

// An ordinary Firefox is driven through WebDriver BiDi, which this channel selects.
const firefox = findFirefox() && {
  channel: "moz-firefox",
  launchOptions: { executablePath: findFirefox() },
};

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { viewport: { width: 1440, height: 900 }, locale: "en-US" },
  projects: [
    { name: "chromium", use: { launchOptions: CHROMIUM } },
    { name: "firefox", grep: /@main-job/, use: { browserName: "firefox", ...firefox } },
  ],
});
