// A visitor who acts at random, with the real mouse and keyboard.

import { chooseFile } from "./files.js";

const TEXTS = ["867254301", "9", "", "x y", "1 2/0 3", "ULDR", "1009", "2", "sum(dr", "exact / 2"];
const KEYS = [
  "ArrowUp",
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
  "Home",
  "End",
  "Escape",
  "Control+z",
  "PageDown",
  "PageUp",
  "Space",
  "Backspace",
  "1",
  "5",
];
/** What people paste: a hard board, a big one, a list, a path of boards, moves, and a program's counts. */
const PASTED = [
  "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0",
  "24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0",
  "867254301\n13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2\n123456788",
  "1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0",
  "Up Left Down Right",
  "nodes_expanded: 22",
];
const WIDTHS = [360, 800, 1440];
const PAUSES = [0, 0, 10, 40];

/** Runs in the page: brings one of the visible matches into view. */
function reveal([selector, draw]) {
  const all = [...document.querySelector("slide-lab").shadowRoot.querySelectorAll(selector)];
  const shown = all.filter((each) => each.checkVisibility());
  globalThis.chosen = shown[draw % shown.length];
  globalThis.chosen?.scrollIntoView({ block: "center" });
  return globalThis.chosen?.getBoundingClientRect().toJSON();
}

/** Runs in the page. A menu's own list is the browser's, and out of the mouse's reach. */
function chooseInMenu(draw) {
  const options = [...globalThis.chosen.options].filter((option) => !option.disabled);
  globalThis.chosen.value = options[draw % options.length].value;
  globalThis.chosen.dispatchEvent(new Event("change", { bubbles: true }));
}

export class Walker {
  constructor(page, seed) {
    this.page = page;
    this.state = seed;
  }

  below(count = 2 ** 30) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % count;
  }

  oneOf(choices) {
    return choices[this.below(choices.length)];
  }

  /** A point inside any match, if there is one. */
  async aim(selector) {
    const box = await this.page.evaluate(reveal, [selector, this.below()]);
    const share = () => 0.1 + this.below(80) / 100;
    return box && [box.x + box.width * share(), box.y + box.height * share()];
  }

  async click(selector) {
    const point = await this.aim(selector);
    if (point) await this.page.mouse.click(...point);
  }

  async choose() {
    if (await this.aim("select")) await this.page.evaluate(chooseInMenu, this.below());
  }

  async type() {
    if (!(await this.aim("main :is(input:not([type]), [type=number], textarea)"))) return;
    await this.page.evaluate(() => globalThis.chosen.focus());
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(this.oneOf([...TEXTS, ...PASTED]));
    await this.page.keyboard.press("Enter");
  }

  async paste() {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), this.oneOf(PASTED));
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async openFile() {
    const file = { text: this.oneOf(PASTED), draw: this.below() };
    await this.page.locator("[type=file]").evaluateAll(chooseFile, file);
  }

  async drag() {
    const point = await this.aim(
      "slidelab-board.editable, slidelab-tree:not([inert]), [type=range]",
    );
    if (!point) return;
    const { mouse } = this.page;
    await mouse.move(...point);
    await mouse.down();
    await mouse.move(...point.map((place) => place + this.below(200) - 100), { steps: 2 });
    await mouse.up();
  }

  async scroll() {
    const point = await this.aim("slidelab-tree, slidelab-scroller");
    if (!point) return;
    await this.page.mouse.move(...point);
    await this.page.mouse.wheel(0, this.below(1000) - 500);
  }

  /** Going back from the first entry would leave the page. */
  async travel() {
    const go = (isBack) =>
      isBack && navigation.currentEntry.index > 1 ? history.back() : history.forward();
    await this.page.evaluate(go, this.below(3) > 0);
  }

  async killWorker() {
    const fail = () => setTimeout(() => new WebAssembly.Module(new Uint8Array(1)));
    // It may have ended by itself meanwhile.
    await this.oneOf(this.page.workers())
      ?.evaluate(fail)
      .catch(() => {});
  }

  async act() {
    const actions = [
      [8, () => this.click("main button")],
      [6, () => this.choose()],
      [3, () => this.click(".stage .primary, .transport .primary")],
      [3, () => this.click("nav a, main a")],
      [3, () => this.click("slidelab-board, slidelab-tree")],
      [3, () => this.click("[type=range]")],
      [3, () => this.page.keyboard.press(this.oneOf(KEYS))],
      [2, () => this.type()],
      [2, () => this.drag()],
      [2, () => this.travel()],
      [2, () => this.click("summary, [type=checkbox], [type=radio]")],
      [2, () => this.paste()],
      [1, () => this.openFile()],
      [1, () => this.scroll()],
      [
        1,
        () =>
          this.click(
            ".language, .masthead-actions > :last-child, .masthead [aria-expanded], .export button",
          ),
      ],
      [1, () => this.page.setViewportSize({ width: this.oneOf(WIDTHS), height: 800 })],
      [1, () => this.killWorker()],
    ];
    await this.oneOf(actions.flatMap(([weight, action]) => Array(weight).fill(action)))();
    await this.page.waitForTimeout(this.oneOf(PAUSES));
  }
}
