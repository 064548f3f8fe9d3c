// Work in the page survives a reload, an edit and a swipe.

import { expect, test } from "./lab.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a reload keeps the moves, and the way back to the puzzle that was sent", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.start.click(1, 0);
  await page.reload();
  await expect(lab.status).toHaveText("2 moves made");
  await lab.start.toShow("023184765");
  await lab.toHaveInLink("start", "0 2 3/1 8 4/7 6 5");
  await lab.press("Start again");
  await lab.start.toShow("283104765");
  await lab.press("Redo");
  await expect(lab.status).toHaveText("1 move made");

  await lab.open("start=123456708");
  await expect(lab.button("Undo")).toBeDisabled();
});

test("a slow reload keeps the moves that reach the address while it waits", async ({
  lab,
  page,
}) => {
  await lab.open();
  await page.route(
    (url) => url.searchParams.has("start"),
    (route) => setTimeout(() => route.continue(), 1500),
  );
  await lab.start.click(1, 0, 3);
  await page.reload();
  await expect(lab.status).toHaveText("3 moves made");
});

test("a reload keeps the answer, its place and a pasted list", async ({ lab, page }) => {
  await lab.open();
  await lab.paste("413725086\n724506831\n867254301");
  await lab.press("Solve", "To the start", "Step forward", "Step forward");
  await page.reload();
  await expect(lab.status).toHaveText("4 moves shortest possible");
  await expect(page.getByRole("slider")).toHaveValue("2");
  await lab.start.toShow("023184765");
  await expect(page.getByRole("region", { name: "3 boards" })).toContainText("867254301");
});

test("a reload keeps a marked answer, and a class's marks", async ({ lab, page }) => {
  await lab.open();
  await lab.openFiles({ "a.txt": "ULDR", "b.txt": "ULD" });
  await lab.press("b.txt");
  await expect(lab.status).toContainText("miss the goal");
  await page.reload();
  await expect(lab.status).toContainText("miss the goal");
  await expect(page.getByLabel("Your moves", { exact: true })).toHaveValue("ULD");
  await expect(page.getByRole("region", { name: "2 answers" })).toContainText("1 right");
});

test("a list that cannot be kept is not left without a question", async ({ lab, page }) => {
  await lab.open();
  await lab.start.click(1);
  await lab.paste("413725086\n867254301");
  await expect(page.getByRole("region", { name: "2 boards" })).toBeVisible();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const asked = page.waitForEvent("dialog");
  // Not by closing the tab: Chromium can crash when a context ends soon after a refused close.
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asked;
  expect(dialog.type()).toBe("beforeunload");
  await dialog.dismiss();
  await page.getByRole("region", { name: "2 boards" }).getByText("867254301").click();
  await lab.start.toShow("867254301");
});

test("version 1 of the stored work opens whole", async ({ lab, page }) => {
  const state = { start: "1 2 3/4 5 6/0 7 8", goal: "last" };
  const shown = { request: state, checked: "RR", position: 1 };
  const versions = [
    { start: "1 2 3/0 5 6/4 7 8", goal: "last", moves: 0 },
    { ...state, moves: 1, shown },
  ];
  await lab.open("start=123456078");
  const work = { version: 1, query: "?start=123456078", state, ownMoves: "RR" };
  const record = JSON.stringify({ ...work, history: { versions, cursor: 1 } });
  await page.addInitScript((record) => sessionStorage.setItem("slidelab-work", record), record);
  await page.reload();
  await expect(lab.status).toContainText("Your 2 moves reach the goal");
  await lab.start.toShow("123456708");
  await lab.press("Undo");
  await lab.start.toShow("123056478");
});

const EDITS = {
  "a slide": (lab) => lab.start.click(0),
  "a slide back to the start": (lab) => lab.start.click(4),
  Shuffle: (lab) => lab.press("Shuffle"),
  "another goal": (lab) => lab.choose("Named goal", "first"),
};

for (const [name, edit] of Object.entries(EDITS)) {
  test(`Undo brings back the answer that ${name} discarded`, async ({ lab, page }) => {
    await lab.open();
    await lab.press("Solve", "To the start", "Step forward");
    await edit(lab);
    await expect(page.getByRole("slider")).toBeHidden();
    await lab.press("Undo");
    await expect(lab.status).toHaveText("4 moves shortest possible");
    await expect(page.getByRole("slider")).toHaveValue("1");
    await lab.start.toShow("203184765");
  });
}

test("Hint and the arrows leave a playback as it is", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Solve", "To the start", "Step forward", "Hint");
  await expect(page.getByText("Move 2 of 4: slide 2 right")).toBeVisible();
  await lab.start.element.press("ArrowLeft");
  await expect(page.getByRole("slider")).toHaveValue("0");
  await expect(lab.status).toHaveText("4 moves shortest possible");

  await lab.type("Your moves", "UR");
  await lab.start.toShow("230184765");
  await lab.press("Hint");
  await expect(page.locator(".caption", { hasText: "Slide tile 3 right" })).toBeVisible();
  await expect(lab.status).toContainText("miss the goal");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a swipe from the board scrolls during a playback", async ({ lab, page }) => {
    await lab.open("start=867254301");
    await lab.press("Solve");
    await expect(lab.status).toContainText("31 moves");
    const [x, y] = await lab.start.centre(7);
    const before = await page.evaluate(() => scrollY);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (let up = 20; up <= 140; up += 20) await touch("touchMove", { x, y: y - up });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 50);
    await expect(lab.status).toContainText("31 moves");
  });
});

test("the address keeps within Safari's 100 calls in 30 seconds", async ({ lab, page }) => {
  await page.clock.install();
  await lab.open();
  await page.evaluate(() => {
    const times = [];
    for (const name of ["pushState", "replaceState"]) {
      const call = history[name].bind(history);
      history[name] = (...args) => times.push(performance.now()) && call(...args);
    }
    const { app } = document.querySelector("slide-lab");
    let round = 0;
    const changing = setInterval(() => {
      app.change({ seed: String(++round) }, { newEntry: round % 3 === 0 });
    }, 50);
    setTimeout(() => clearInterval(changing), 65_000);
    const within = (from) => times.filter((time) => time >= from && time < from + 30_000).length;
    window.most = () => Math.max(...times.map(within));
  });
  await page.clock.runFor(66_000);
  expect(await page.evaluate(() => most())).toBeLessThanOrEqual(100);
  const seed = await page.evaluate(() => document.querySelector("slide-lab").app.state.seed);
  await lab.toHaveInLink("seed", seed);
});
