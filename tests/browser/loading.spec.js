import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "./lab.js";

test("a wrong MIME type does no harm", async ({ lab, page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await lab.open();
  await lab.press("Solve");
  await expect(lab.status).toContainText("4 moves");
});

test("a missing wasm file is named", async ({ lab, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(lab.site);
  await expect(lab.alert).toContainText(/HTTP 404.*\.wasm/);
});

test("the site says why it cannot run from file://", async ({ page }) => {
  await page.goto(pathToFileURL("dist/site/index.html").href);
  await expect(page.getByText("file://")).toHaveCSS("opacity", "1");
});

test("the first view transfers under 250 KB gzipped", async ({ lab, page }) => {
  const bodies = [];
  page.on(
    "response",
    (response) => response.url().startsWith("http") && bodies.push(response.body()),
  );
  await lab.open();
  await page.waitForLoadState("networkidle");
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
});
