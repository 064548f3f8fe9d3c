// Many boards at once: their lengths, found in the background, and a way to play each.

import { html, nothing } from "lit";
import { Task } from "../engine/task.js";
import { compact, count } from "../messages/format.js";
import { tableCard } from "./table-card.js";

/** @import { NamedGoal } from "#types" */
/** @import { App } from "../app/app.js" */
/** @typedef {ReturnType<typeof import("#wasm").readBoards>["entries"][number] & { file?: string }} Entry */
/** @typedef {Awaited<ReturnType<typeof import("../package/api.js").solveAll>>[number]} Answer */

/** Boards are sent in groups that take about this long, so that lengths appear as they are found. */
const GROUP_MILLISECONDS = 100;

export class BoardList {
  /** @type {Map<Entry, Answer>} */
  answers = new Map();
  /** @type {{ first?: number, count: number }} */
  rows = { count: 7 };
  /** The goal of the boards that have none of their own. */
  goal = "";
  #cost = "";
  /** @type {Task<number>} */
  #solving;
  #app;

  /**
   * @param {App} app
   * @param {Entry[]} entries
   */
  constructor(app, entries) {
    this.#app = app;
    this.entries = entries;
    this.#solving = new Task(app);
    this.followGoal();
  }

  /** Finds the lengths, and again whenever the visitor chooses another goal or other costs. */
  async followGoal() {
    const [goal, { cost }] = [this.#app.editor.usualGoal, this.#app.overview.settings];
    if (this.goal === goal && this.#cost === cost) return;
    [this.goal, this.#cost] = [goal, cost];
    const waiting = this.entries.flatMap((entry) => ("code" in entry ? [] : [entry]));
    this.answers = new Map();
    await this.#solving.run(async (controls) => {
      const solvers = await this.#app.solvers();
      await solvers.shareOut((worker) => this.#solveWith(worker, waiting, controls));
    });
  }

  /**
   * @param {import("../engine/pool.js").Worker} worker
   * @param {Exclude<Entry, { code: string }>[]} waiting other workers take from it too
   * @param {{ signal: AbortSignal, onProgress: (done: number) => void }} controls
   */
  async #solveWith(worker, waiting, { signal, onProgress }) {
    for (let size = 1; waiting.length > 0;) {
      const [group, began] = [waiting.splice(0, size), performance.now()];
      const starts = group.map(({ board, goal }) => `start: ${board}, goal: ${goal ?? this.goal}`);
      const request = { starts, cost: this.#cost, effort: "quick" };
      const answers = await worker.call("solveAll", request, { signal });
      for (const [index, entry] of group.entries()) this.answers.set(entry, answers[index]);
      size = performance.now() - began < GROUP_MILLISECONDS ? 2 * size : Math.ceil(size / 2);
      onProgress(this.answers.size);
    }
  }

  close() {
    this.#solving.cancel();
  }
}

/** @param {App} app */
export function boardList(app) {
  const { list } = app.inbox;
  if (!list) return nothing;
  const text = app.text.inbox;
  const [{ file }] = list.entries;
  const hasOwnGoals = list.entries.every((entry) => "code" in entry || entry.goal);
  return tableCard(app, {
    name: text.list(list.entries.length),
    detail: hasOwnGoals
      ? text.ownGoals
      : `${app.text.solve.goal}: ${goalName(app.text, list.goal)}`,
    remark: otherGoal(app, list),
    heads: html`<th scope="col" class=${file ? "file" : ""}>${file ? app.text.marks.file : text.line}</th><th scope="col" class="board">${text.board}</th><th scope="col">${text.length}</th>`,
    list,
    total: list.entries.length,
    row: (index) => row(app, list.entries[index], list.answers.get(list.entries[index])),
  });
}

/**
 * @param {App["text"]} text
 * @param {string} goal a name, or a board
 */
const goalName = (text, goal) => text.goals[/** @type {NamedGoal} */ (goal)] ?? compact(goal);

/** @param {Entry} entry */
function placeOf({ file, line }) {
  if (!file) return html`<th scope="row">${count(line)}</th>`;
  return html`<th scope="row" class="file" title="${file}:${line}"><span>${file}</span></th>`;
}

/**
 * A list in which nothing can be solved was most likely written for another goal.
 * @param {App} app
 * @param {BoardList} list
 */
function otherGoal({ editor, text }, { answers }) {
  const shared = [...answers].filter(([entry]) => !("code" in entry) && entry.goal === null);
  const reports = shared.map(([, answer]) => answer).filter((answer) => answer.status !== "error");
  const suitsAll = (/** @type {NamedGoal} */ goal) =>
    reports.every((report) => report.reachableGoals?.includes(goal));
  const goal = reports[0]?.reachableGoals?.find(suitsAll);
  if (!goal) return nothing;
  return html`<p class="row spread other-goal">
    ${text.inbox.noneSolvable}
    <button @click=${() => editor.chooseGoal(goal, { start: reports[0].start })}>${text.parity.takeGoal(text.goals[goal])}</button>
  </p>`;
}

/**
 * @param {App} app
 * @param {Entry} entry
 * @param {Answer | undefined} answer
 */
function row({ editor, solution, overview, text }, entry, answer) {
  if ("code" in entry) {
    const problem = text.problem(entry);
    return html`<tr>${placeOf(entry)}<td class="board problem" colspan="2" title=${problem}>${problem}</td></tr>`;
  }
  const play = () => editor.loadEntry(entry) && solution.solve();
  return html`<tr class=${entry.board === overview.start ? "current" : ""}>
    ${placeOf(entry)}
    <td class="board"><button class="link" aria-label=${text.inbox.play(entry.line)} @click=${play}>${compact(entry.board)}${entry.goal ? ` → ${goalName(text, entry.goal)}` : ""}</button></td>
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
  if (answer.length === null) return text.statuses[answer.status];
  const bound = answer.optimal ? "" : "≤ ";
  return answer.cost === answer.length
    ? bound + count(answer.length)
    : `${count(answer.length)} · ${text.inbox.cost} ${bound}${count(answer.cost ?? 0)}`;
}
