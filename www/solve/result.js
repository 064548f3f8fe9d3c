// What is known about the puzzle: a headline, and under it whatever there is to show.

import { html, nothing } from "lit";
import { limitControl } from "../settings/limit.js";
import { viewLink } from "../state/links.js";
import { segmented } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { figure } from "./figure.js";
import { marked } from "./marked.js";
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
  if (solution.marking) return marked(app, solution.marking);
  if (!overview.solvable) {
    return { headline: text.unsolvable, detail: text.unsolvableDetail, body: unsolvable(app) };
  }
  if (solution.task.isSlow) return working(app, solution.task.progress ?? {});
  if (solution.hint?.step.slide && !solution.playback) {
    const { report } = solution.hint;
    return { headline: text.hint(solution.hint.step.slide), detail: text.hintDetail(report) };
  }
  if (solution.answer) return answered(app, solution.answer);
  if (overview.solved) {
    return {
      headline: editor.moves ? text.youSolvedIt(editor.moves) : text.atGoal,
      detail: text.atGoalDetail,
    };
  }
  if (editor.moves) {
    return {
      headline: text.movesMade(editor.moves),
      detail: html`${text.playingDetail} <button class="link" @click=${() => editor.startAgain()}>${text.startAgain}</button>`,
    };
  }
  return { headline: text.ready, detail: takesAuto(app) ? text.readyForLarge : text.readyDetail };
}

/**
 * @param {App} app
 * @param {NonNullable<App["solution"]["answer"]>} answer
 * @returns {Outcome}
 */
function answered(app, { report, milliseconds }) {
  const text = app.text.result;
  const watch = viewLink(
    app,
    { view: "search" },
    html`${report.algorithm === "auto" ? text.watchBfs : text.watch}${icon("arrow")}`,
  );
  if (report.length === null) {
    const useAuto = () => app.change({ algorithm: "auto" }) && app.solution.solve();
    const isStuck = report.status === "stuck";
    return {
      headline: isStuck ? app.text.statuses.stuck : text.stopped,
      detail: html`${isStuck ? text.stuckDetail(report) : text.stoppedDetail(report)} ${watch}`,
      body: html`${limitControl(app, report.limit, () => app.solution.solve())}
        <div class="row"><button class="primary" @click=${useAuto}>${text.useAuto}</button></div>`,
    };
  }
  const { path, way } = app.solution;
  const choose = (/** @type {import("./solution.js").Way} */ way) => app.solution.playWay(way);
  const ways = segmented(text.way, waysFor(app), way, choose);
  const body = path && html`<div class="ways">${ways}</div>${player(app)}`;
  if (path?.stages) {
    const detail = text.rowsDetail(report);
    return { headline: text.length(path.moves.length), badge: text.rowsBadge, detail, body };
  }
  const hasCosts = app.overview.settings.cost !== "unit";
  const [best, atLeast] = hasCosts
    ? [text.cheapest, text.costsAtLeast]
    : [text.shortest, text.atLeast];
  return {
    headline: hasCosts ? text.costed(report) : text.length(report.length),
    badge: report.optimal ? best : atLeast(report.lowerBound ?? 0),
    isProven: report.optimal,
    detail: report.length
      ? html`${takesAuto(app) ? text.tookAuto : ""} ${text.effort(report, milliseconds)} ${watch}`
      : text.atGoalDetail,
    body,
  };
}

/**
 * The names of the two ways. The answer is called shortest only if that is proven.
 * @param {App} app
 */
export function waysFor({ solution, overview, text }) {
  const { shortest, cheapest, found, rows } = text.result.ways;
  const best = overview.settings.cost === "unit" ? shortest : cheapest;
  return { shortest: solution.answer?.report.optimal ? best : found, rows };
}

/**
 * @param {App} app
 * @param {Partial<import("#types").SolveProgress>} progress
 * @returns {Outcome}
 */
function working(
  { solution, overview, text: { result: text } },
  { expanded = 0, tables, proof, lowerBound, best },
) {
  const isBuilding = typeof tables === "number";
  const isProving = typeof proof === "number";
  const [found, proven] =
    overview.settings.cost === "unit"
      ? [text.bestSoFar, text.provenSoFar]
      : [text.bestCostSoFar, text.leastCostSoFar];
  const body = html`
    ${isBuilding ? html`<progress aria-label=${text.building} value=${tables}></progress>` : nothing}
    ${isProving ? html`<progress aria-label=${text.proving} value=${proof}></progress>` : nothing}
    <div class="row">
      <button class=${best ? "primary" : ""} @click=${() => solution.stop()}>${best ? text.stopAndPlay : text.stop}</button>
    </div>
    ${best ? html`<div class="parity">${figure(best.cost ?? 0, found)}${figure(lowerBound ?? 0, proven)}</div>` : nothing}`;
  return {
    headline: text.solving,
    detail: isBuilding ? text.building : isProving ? text.proving : text.progress(expanded),
    body,
  };
}

/**
 * Whether the page has chosen `auto` itself.
 * @param {App} app
 */
function takesAuto({ overview, state }) {
  return overview.algorithm === "auto" && state.algorithm === undefined;
}
