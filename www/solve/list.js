// Many boards at once: their lengths, found in the background, and a way to play each.

import { html, nothing } from "lit";
import { compact, count } from "../messages/format.js";
import { iconButton } from "../widgets/controls.js";
import "../widgets/scroller.js";

/** @import { NamedGoal } from "#types" */
/** @import { App } from "../app/app.js" */
/** @typedef {ReturnType<typeof import("#wasm").readBoards>[number]} Entry */
/** @typedef {Awaited<ReturnType<typeof import("../engine/operations.js").solveAll>>[number]} Answer */

/** Boards are sent in groups that take about this long, so that lengths appear as they are found. */
const GROUP_MILLISECONDS = 100;

export class BoardList {
  /** @type {Map<Entry, Answer>} */
  answers = new Map();
  /** @type {{ first?: number, count: number }} */
  rows = { count: 7 };
  /** @type {AbortController | undefined} */
  #running;
  #app;

  /**
   * @param {App} app
   * @param {Entry[]} entries
   */
  constructor(app, entries) {
    this.#app = app;
    this.entries = entries;
    this.solve();
  }

  /** Finds the lengths for the present goal. */
  async solve() {
    this.close();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { goal } = this.#app.state;
    const waiting = this.entries.filter((entry) => "board" in entry);
    this.answers = new Map();
    try {
      for (let size = 1; waiting.length > 0; ) {
        const [group, began] = [waiting.splice(0, size), performance.now()];
        const starts = group.map(({ board }) => board);
        const answers = await this.#app.engine.call(
          "solveAll",
          /** @type {{ starts: string[] }} */ ({ starts, goal, effort: "quick" }),
          { signal },
        );
        for (const [index, entry] of group.entries()) this.answers.set(entry, answers[index]);
        size = performance.now() - began < GROUP_MILLISECONDS ? 2 * size : Math.ceil(size / 2);
        this.#app.refresh();
      }
    } catch (error) {
      this.#app.report(error);
    }
  }

  close() {
    this.#running?.abort();
  }
}

/** @param {App} app */
export function boardList(app) {
  const { list } = app.inbox;
  if (!list) return nothing;
  const text = app.text.inbox;
  const { first = 0, count: shown } = list.rows;
  const scrolled = (/** @type {BoardList["rows"]} */ rows) => {
    list.rows = { first, ...rows };
    app.refresh();
  };
  return html`<section class="board-list card" aria-label=${text.list(list.entries.length)}>
    <div class="row spread">
      <h2 class="eyebrow">${text.list(list.entries.length)} · ${app.text.solve.goal}: ${app.overview.goalName ? app.text.goals[app.overview.goalName] : compact(app.overview.goal)}</h2>
      ${iconButton("close", text.closeList, () => app.inbox.closeList())}
    </div>
    ${otherGoal(app, list)}
    <slidelab-scroller tabindex="0" .total=${list.entries.length} .first=${first} .follows=${false} .scrolled=${scrolled}>
      <div class="window">
        <table class="nodes">
          <thead>
            <tr><th scope="col">${text.line}</th><th scope="col" class="board">${text.board}</th><th scope="col">${text.length}</th></tr>
          </thead>
          <tbody>${list.entries.slice(first, first + shown).map((entry) => row(app, entry, list.answers.get(entry)))}</tbody>
        </table>
      </div>
    </slidelab-scroller>
  </section>`;
}

/**
 * A list in which nothing can be solved was most likely written for another goal.
 * @param {App} app
 * @param {BoardList} list
 */
function otherGoal({ editor, text }, { answers }) {
  const reports = [...answers.values()].filter((answer) => answer.status !== "error");
  const suitsAll = (/** @type {NamedGoal} */ goal) =>
    reports.every((report) => report.reachableGoals?.includes(goal));
  const goal = reports[0]?.reachableGoals?.find(suitsAll);
  if (!goal) return nothing;
  return html`<p class="row spread other-goal">
    ${text.inbox.noneSolvable}
    <button @click=${() => editor.load({ start: reports[0].start, goal })}>${text.parity.takeGoal(text.goals[goal])}</button>
  </p>`;
}

/**
 * @param {App} app
 * @param {Entry} entry
 * @param {Answer | undefined} answer
 */
function row({ editor, solution, overview, text }, entry, answer) {
  if (!("board" in entry)) {
    const problem = text.problem(entry);
    return html`<tr><th scope="row">${count(entry.line)}</th><td class="board problem" colspan="2" title=${problem}>${problem}</td></tr>`;
  }
  const play = () => editor.load(editor.puzzleFor(entry.board)) && solution.solve();
  return html`<tr class=${entry.board === overview.start ? "current" : ""}>
    <th scope="row">${count(entry.line)}</th>
    <td class="board"><button class="link" aria-label=${text.inbox.play(entry.line)} @click=${play}>${compact(entry.board)}</button></td>
    <td title=${answer?.status === "error" ? text.problem(answer) : nothing}>${lengthOf(text, answer)}</td>
  </tr>`;
}

/**
 * @param {App["text"]} text
 * @param {Answer | undefined} answer
 */
function lengthOf(text, answer) {
  if (!answer) return "…";
  if (answer.status === "error") return "–";
  if (answer.length === null) return text.compare.statuses[answer.status];
  return `${answer.optimal ? "" : "≤ "}${count(answer.length)}`;
}
