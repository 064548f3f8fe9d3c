import { expect, test } from "./lab.js";

test("a canvas that is changed during each frame is drawn in each", async ({ lab }) => {
  await lab.open();
  await lab.start.toShow("283104765");
  const drawings = await lab.start.element.evaluate(async (surface) => {
    let count = 0;
    surface.draw = () => count++;
    let frame = new Promise(requestAnimationFrame);
    for (let left = 20; left > 0; left--) {
      await frame;
      // Like a clock, it asks for the next frame before it changes anything.
      frame = new Promise(requestAnimationFrame);
      surface.redraw();
    }
    return count;
  });
  expect(drawings).toBeGreaterThanOrEqual(18);
});

test("a view that has been left is not kept alive by the last click in it", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.press("Solve", "To the end");
  await page.evaluate(() => {
    const element = document.querySelector("slide-lab");
    globalThis.view = new WeakRef(element.shadowRoot.querySelector(".solve"));
    element.app.change({ view: "learn" });
  });
  await expect(page.locator(".solve")).toHaveCount(0);
  const isAlive = async () => {
    await page.requestGC();
    return page.evaluate(() => globalThis.view.deref() !== undefined);
  };
  await expect.poll(isAlive).toBe(false);
});

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("the canvas has a pixel for each device pixel", async ({ lab }) => {
      await lab.open();
      await lab.start.toShow("283104765");
      const { width } = await lab.start.element.boundingBox();
      const pixels = await lab.start.canvas.evaluate((canvas) => canvas.width);
      expect(Math.abs(pixels - width * deviceScaleFactor)).toBeLessThanOrEqual(0.6);
    });
  });
}

test("the blank is marked in the theme's accent colour, and an idle board is not redrawn", async ({
  lab,
  page,
}) => {
  const centre = () =>
    lab.start.canvas.evaluate((canvas) => [
      ...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ]);
  await lab.open();
  await expect.poll(centre).toEqual([0x3b, 0x5b, 0xdb, 255]);
  await lab.press("Use the dark theme");
  await expect.poll(centre).toEqual([0x8b, 0xa1, 0xff, 255]);

  await page.waitForTimeout(300);
  const frames = () => lab.start.canvas.evaluate((canvas) => canvas.frames);
  const before = await frames();
  await page.waitForTimeout(300);
  expect(await frames()).toBe(before);
});

test("the chosen theme lasts through a reload", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Use the dark theme");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "slidelab-theme": '"dark"' });
  await page.reload();
  await expect(lab.button("Use the light theme")).toBeVisible();
});

test("a laptop's window holds all of the Search view", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await lab.open("view=search&algorithm=astar");
  await expect(lab.status).toContainText("Ready");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a swipe moves a tile and not the page", async ({ lab, page, context }) => {
    await lab.open();
    const [x, y] = await lab.start.centre(7);
    const touch = await context.newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const up of [20, 50, 90]) {
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x, y: y - up }],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await lab.start.toShow("283164705");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("every figure of a comparison is on the screen", async ({ lab, page }) => {
    await lab.open("view=compare&start=867254301");
    await expect(page.locator(".results td[data-name]")).toHaveCount(24, { timeout: 20_000 });
    expect(
      await page
        .locator(".table-holder")
        .evaluate((table) => table.scrollWidth - table.clientWidth),
    ).toBe(0);
  });

  test("nothing is wider than the screen", async ({ lab, page }) => {
    await lab.open("start=867254301");
    await lab.press("Solve", "Share");
    await expect(lab.status).toContainText("31 moves");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  const VIEWS = [
    "view=search&algorithm=astar",
    "view=search&algorithm=anneal&size=2x3",
    "view=compare",
    "view=compare&experiment=detectors",
    "view=compare&experiment=depths&boards=1",
    "view=compare&experiment=methods&boards=5",
    "view=debug&heuristic=misplaced",
    "view=debug&tool=explain",
    "view=learn&lesson=costs",
    "view=learn&lesson=practice",
  ];
  for (const lang of ["en", "zh"]) {
    test(`in ${lang}, every view keeps its controls within their cards`, async ({ lab, page }) => {
      for (const view of VIEWS) {
        await lab.open(`${view}&lang=${lang}`);
        const controls = page.locator(".card :is(button, select, input)").filter({ visible: true });
        await controls.first().waitFor();
        const outside = await controls.evaluateAll((all) => {
          const right = (element) => element.getBoundingClientRect().right;
          const sticksOut = (control) => right(control) > right(control.closest(".card"));
          return all.filter(sticksOut).map((control) => control.textContent);
        });
        expect(outside, view).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(360);
      }
    });
  }
});
