import { slidelab } from "../package/native.js";
import { expect, test } from "./lab.js";

const GOAL_4X4 = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";

test("a 4×4 board gets a proven answer, and the page says why it is not BFS", async ({
  lab,
  page,
}) => {
  await lab.open("start=13+6+8+12/15+14+0+10/11+7+4+5/9+1+3+2");
  await lab.press("Solve");
  await expect(lab.status).toHaveText("57 moves shortest possible");
  await expect(page.getByText("BFS cannot finish")).toBeVisible();
  await lab.press("To the end");
  await lab.board("Start", 4, 4).toShow(GOAL_4X4);
});

test("a hard board can be stopped, and plays the best so far", async ({ lab }) => {
  await lab.open("start=0+12+9+13/15+11+10+14/3+7+2+5/4+8+6+1");
  await lab.press("Solve", "Stop and play the best so far");
  await expect(lab.status).toContainText(/moves not proven shortest: at least [67]\d/);
  await lab.press("To the end");
  await lab.board("Start", 4, 4).toShow(GOAL_4X4);
});

test.describe("with three cores", () => {
  const HARD = "start=0+12+9+13/15+11+10+14/3+7+2+5/4+8+6+1";
  const reportIn = (page) =>
    page.evaluate(() => document.querySelector("slide-lab").app.solution.answer?.report);

  test.beforeEach(({ page }) =>
    page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 })),
  );

  test("helpers share a hard board, one may die, and they end with it", async ({ lab, page }) => {
    test.slow();
    // The final count shows whether results that helpers sent back were used.
    await page.addInitScript(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (command, transfer) {
        if (command.name === "takeBack") command.input.result.counters.generated += 1e12;
        postMessage.call(this, command, transfer);
      };
    });
    await lab.open(HARD);
    await expect.poll(() => page.workers().length).toBe(2);
    await lab.press("Solve");
    await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(4);
    await page
      .workers()
      .at(-1)
      .evaluate(() => setTimeout(() => new WebAssembly.Module(new Uint8Array(1))));
    await expect(lab.status).toHaveText("80 moves shortest possible", { timeout: 60_000 });
    expect((await reportIn(page)).generated).toBeGreaterThan(1e12);
    await expect.poll(() => page.workers().length).toBe(2);
  });

  test("a helper shares a big board, whose moves are those of one thread", async ({
    lab,
    page,
  }) => {
    const start = slidelab(["scramble", "--size", "6x6", "--seed", "4"]).trim();
    const { moves } = JSON.parse(slidelab(["solve", start, "--json", "--threads", "1"]));
    let workers = 0;
    page.on("worker", () => workers++);
    await lab.open(String(new URLSearchParams({ start })));
    await lab.press("Solve");
    const shown = async () => (await reportIn(page))?.moves;
    await expect.poll(shown, { timeout: 20_000 }).toBe(moves);
    expect(workers).toBe(3);
  });

  test("a list of big boards gets the lengths that each gets alone", async ({ lab, page }) => {
    const boards = slidelab(["scramble", "--size", "6x6", "--count", "6", "--seed", "4"]);
    const reports = slidelab(["solve", "--effort", "quick", "--json"], boards);
    const lengths = reports
      .trim()
      .split("\n")
      .map((line) => `≤ ${JSON.parse(line).length}`);
    let workers = 0;
    page.on("worker", () => workers++);
    await lab.open("start=123456708");
    await lab.openFiles({ "boards.txt": boards });
    await expect(page.locator(".board-list tbody td:last-child")).toHaveText(lengths, {
      timeout: 20_000,
    });
    expect(workers).toBe(4);
  });
});

test("a list follows the cost of moves", async ({ lab, page }) => {
  await lab.open("start=123456708&cost=tile");
  await lab.openFiles({ "boards.txt": "123450786\n123456078" });
  await expect(page.locator(".board-list tbody td:last-child")).toHaveText([
    "1 · cost 6",
    "2 · cost 15",
  ]);
});

test("Search shows why BFS fails on 4×4, and rank is refused with its size", async ({
  lab,
  page,
}) => {
  await lab.open(
    "view=search&start=13+6+8+12/15+14+0+10/11+7+4+5/9+1+3+2&maxNodes=50000&step=999999",
  );
  await expect(lab.status).toContainText("stored 50,000 boards");
  await lab.press("Map");
  await expect(page.getByText("20,922,789,888,000")).toBeVisible();
  await lab.choose("Duplicate detector", "rank");
  await expect(lab.alert).toContainText("2.62 TB");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("the size picker, Hint and Solve work at 10×10", async ({ lab, page }) => {
    await lab.open("start=123456780&effort=quick");
    await lab.choose("Rows", "10");
    await lab.choose("Columns", "10");
    const board = lab.board("Start", 10, 10);
    await lab.press("Hint");
    await expect(lab.status).toContainText("Slide tile");
    const [tile] = (await lab.status.textContent()).match(/\d+/);
    await board.click((await board.shown()).split(" ").indexOf(tile));
    await expect(lab.status).toHaveText("1 move made");
    await lab.press("Solve", "To the end");
    await board.toShow(Array.from({ length: 100 }, (_, cell) => (cell + 1) % 100).join(" "));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a search that meets its limit offers Auto", async ({ lab }) => {
  await lab.open("start=867254301&algorithm=bfs&maxNodes=100");
  await lab.press("Solve");
  await expect(lab.status).toContainText("Stopped at the limit");
  await lab.press("Solve it with Auto");
  await expect(lab.status).toContainText("31 moves");
});
