// What is known about the puzzle: a headline, and under it whatever there is to show.

import { html, nothing } from "lit";
import { viewLink } from "../app/links.js";
import { icon } from "../widgets/icons.js";
import { player } from "./player.js";
import { suggestions } from "./suggestions.js";
import { unsolvable } from "./unsolvable.js";

/** @import { App } from "../app/app.js" */
/** @typedef {{ headline: string, badge?: string, isProven?: boolean, detail: unknown, body?: unknown }} Outcome */

/** @param {App} app */
export function result(app) {
  const { headline, badge, isProven, detail, body } = outcome(app);
  return html`<section class="result card ${body ? "" : "brief"}" aria-label=${app.text.solve.result}>
    <div class="outcome">
      <p role="status"><strong>${headline}</strong> ${badge ? html`<span class="badge ${isProven ? "" : "plain"}">${badge}</span>` : nothing}</p>
      <p class="detail">${detail}</p>
    </div>
    ${body ?? suggestions(app)}
  </section>`;
}

/**
 * @param {App} app
 * @returns {Outcome}
 */
function outcome(app) {
  const { overview, solution, editor } = app;
  const text = app.text.result;
  if (!overview.solvable) {
    return { headline: text.unsolvable, detail: text.unsolvableDetail, body: unsolvable(app) };
  }
  if (solution.progress) {
    const stop = html`<button @click=${() => solution.clear()}>${text.stop}</button>`;
    const detail = text.progress(solution.progress.expanded ?? 0);
    return { headline: text.solving, detail, body: html`<div class="row">${stop}</div>` };
  }
  if (solution.answer) return answered(app, solution.answer);
  if (solution.hint?.step.slide) {
    const { report } = solution.hint;
    return { headline: text.hint(solution.hint.step.slide), detail: text.hintDetail(report) };
  }
  if (overview.solved) {
    return {
      headline: editor.moves ? text.youSolvedIt(editor.moves) : text.atGoal,
      detail: text.atGoalDetail,
    };
  }
  if (editor.moves) return { headline: text.movesMade(editor.moves), detail: text.playingDetail };
  return { headline: text.ready, detail: text.readyDetail };
}

/**
 * @param {App} app
 * @param {NonNullable<App["solution"]["answer"]>} answer
 * @returns {Outcome}
 */
function answered(app, { report, milliseconds }) {
  const text = app.text.result;
  const watch = viewLink(app, { view: "search" }, html`${text.watch}${icon("arrow")}`);
  if (report.length === null)
    return { headline: text.stopped, detail: html`${text.stoppedDetail(report)} ${watch}` };
  return {
    headline: text.length(report.length),
    badge: report.optimal ? text.shortest : text.atLeast(report.lowerBound ?? 0),
    isProven: report.optimal,
    detail: report.length ? html`${text.effort(report, milliseconds)} ${watch}` : text.atGoalDetail,
    body: report.length ? player(app, report) : undefined,
  };
}
