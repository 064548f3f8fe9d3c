// A seeded random walk through the page. WALK=5000 takes the long one, and SEED takes another path.

import { expect, test } from "./lab.js";

const ACTIONS = Number(process.env.WALK ?? 300);
const ROUND = 50;

/** Runs in the page: takes some actions, and gives the first stale answer that it sees. */
async function wander({ actions, seed }) {
  globalThis.walkState ??= seed;
  const below = (count) => {
    globalThis.walkState = (globalThis.walkState * 48271) % 2147483647;
    return globalThis.walkState % count;
  };
  const oneOf = (choices) => choices[below(choices.length)];
  const lab = document.querySelector("slide-lab");
  const any = (selector) => {
    const shown = [...lab.shadowRoot.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility(),
    );
    return shown.length > 0 ? oneOf(shown) : undefined;
  };
  const enter = (field, value) => {
    if (!field) return;
    field.value = value(field);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const click = () => any("main button")?.click();
  const choose = () =>
    enter(any("select"), (menu) => oneOf([...menu.options].filter((each) => !each.disabled)).value);
  const moves = [
    click,
    click,
    click,
    choose,
    choose,
    () => any(".stage .primary")?.click(),
    () => any("nav a, main a")?.click(),
    () => any(".language")?.click(),
    () => enter(any("[type=range]"), (slider) => below(Number(slider.max) + 1)),
    () =>
      enter(any("main input:not([type])"), () =>
        oneOf(["867254301", "9", "", "x y", "1 2/0 3", "ULDR"]),
      ),
    () => {
      const key = oneOf(["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown", "Enter", " ", "End"]);
      (any("slidelab-board.editable") ?? lab).dispatchEvent(
        new KeyboardEvent("keydown", { key, bubbles: true, composed: true, cancelable: true }),
      );
    },
    // Going back from the first entry would leave the page.
    () => (navigation.currentEntry.index > 1 && below(2) ? history.back() : history.forward()),
  ];

  /** Whether the moves on show lead from the start to the goal, by rules of the test's own. */
  const isTrue = (letters, { start, goal }) => {
    const [tiles, cols] = [start.split(/[ /]/), start.split("/")[0].split(" ").length];
    let blank = tiles.indexOf("0");
    for (const letter of letters) {
      const target = blank + { U: -cols, D: cols, L: -1, R: 1 }[letter];
      [tiles[blank], tiles[target], blank] = [tiles[target], "0", target];
    }
    return tiles.join() === goal.split(/[ /]/).join();
  };

  for (let turn = 0; turn < actions; turn++) {
    oneOf(moves)();
    await new Promise((resolve) => setTimeout(resolve, oneOf([0, 0, 10, 40])));
    await lab.updateComplete;
    const letters = lab.shadowRoot.querySelector(".moves textarea")?.value;
    if (letters && !lab.app.solution.marking && !isTrue(letters, lab.app.overview))
      return location.search;
  }
  return null;
}

test("a random walk meets no error, no stale answer and no stuck control", async ({
  lab,
  page,
}) => {
  test.setTimeout(60_000 + 300 * ACTIONS);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await lab.open();
  const devTools = await page.context().newCDPSession(page);
  const heaps = [];

  for (let round = 0; round < ACTIONS / ROUND; round++) {
    expect(
      await page.evaluate(wander, { actions: ROUND, seed: Number(process.env.SEED ?? 2027) }),
    ).toBeNull();
    if (round % 3 === 2) {
      const trap = () => setTimeout(() => new WebAssembly.Module(new Uint8Array(1)));
      await page
        .workers()
        .at(-(round % 2))
        ?.evaluate(trap)
        .catch(() => {});
      await page.waitForTimeout(200);
    } else {
      await expect(
        page.getByText(/engine stopped: (?!.*CompileError)|引擎已停止（(?!.*CompileError)/),
      ).toHaveCount(0);
    }
    await page.setViewportSize({ width: [360, 800, 1440][round % 3], height: 800 });
    await devTools.send("HeapProfiler.collectGarbage");
    heaps.push((await devTools.send("Runtime.getHeapUsage")).usedSize);
  }

  await page.evaluate(() => {
    history.pushState(null, "", "?start=867254301&lang=en");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await lab.press("Solve");
  await expect(lab.status).toContainText("31 moves");
  expect(errors).toEqual([]);
  // Code and its caches fill up early on, so the second half is held against the first.
  const [earlier, later] = [heaps.slice(0, heaps.length / 2), heaps.slice(heaps.length / 2)];
  expect(Math.min(...later) - Math.max(...earlier)).toBeLessThan(3e6);
});
