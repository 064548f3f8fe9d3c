// The Solve view: the boards, the result beside them, and the tools below.

import { html } from "lit";
import { EXAMPLES } from "../state/examples.js";
import { ARROWS } from "../widgets/board.js";
import { canStep, transportShortcut } from "../widgets/transport.js";
import { boardList } from "./list.js";
import { result } from "./result.js";
import { stage } from "./stage.js";
import { tools } from "./tools.js";

export class SolveView {
  #app;
  #hasPrepared = false;

  /** @param {import("../app/app.js").App} app */
  constructor(app) {
    this.#app = app;
    // A link to another view closes this one at once, and then the solver is not needed.
    queueMicrotask(() => app.views.current === this && this.#warmUp());
  }

  /** Browsers compile wasm well only once it has run. A fault here will show at the first real call. */
  #warmUp() {
    this.#app.engine.call("solve", { ...EXAMPLES.hardest, algorithm: "bfs" }).catch(() => {});
  }

  /** A big board needs the other module, which then loads while the visitor sets the tiles. */
  async #prepareForBigBoards() {
    this.#hasPrepared = true;
    const { lead } = await this.#app.solvers();
    await lead.call("solve", { start: this.#app.overview.goal, goal: this.#app.overview.goal });
  }

  render() {
    const app = this.#app;
    if (!app.overview.isSmall && !this.#hasPrepared) this.#prepareForBigBoards().catch(() => {});
    if (app.activities.current) return app.activities.current.render();
    return html`<div class="solve">${stage(app)}${tools(app)}<div class="answers ${app.inbox.contents ? "listing" : ""}">${app.inbox.marks?.render()}${result(app)}${boardList(app)}</div></div>`;
  }

  /** A presenter's first click solves, and each one after it is a move. */
  async #present() {
    const { solution } = this.#app;
    if (solution.task.isRunning) return;
    await solution.solve(0);
  }

  /** @param {-1 | 1} direction */
  canStep(direction) {
    const { solution, overview } = this.#app;
    if (solution.playback) return canStep(solution.playback, direction);
    return direction > 0 && overview.solvable && !overview.solved && !solution.answer;
  }

  /** @param {string} key */
  shortcut(key) {
    const { editor, solution, activities } = this.#app;
    if (activities.current)
      return key === "Escape" ? () => activities.leave() : activities.current.shortcut?.(key);
    const direction = ARROWS[key];
    if (/^\d$/.test(key) || (activities.isAwaitingEntry && /^[ ,x_]$/.test(key)))
      return () => activities.type(key);
    if (key === "Control+z") return () => editor.undo(-1);
    if (key === "Control+Shift+z" || key === "Control+y") return () => editor.undo(1);
    if (solution.playback) return transportShortcut(solution.playback, key);
    if (this.#app.presenter.isOn)
      return key === "ArrowRight" || key === " " ? () => this.#present() : undefined;
    return direction && (() => editor.push("start", direction));
  }
}
