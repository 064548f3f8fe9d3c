// The pseudocode, with the lines of this step lit.

import { html } from "lit";

/** @import { SearchEvent, Settings } from "#types" */
/** @typedef {keyof import("../../messages/en/index.js").Messages["codeLines"]} LineName */

/**
 * The lines of an algorithm, each with its indent.
 * @param {Settings} settings
 * @returns {[LineName, number][]}
 */
function listing({ goalTest, prune }) {
  const onExpansion = goalTest === "expand";
  /** @type {([LineName, number] | false)[]} */
  const lines = [
    ["beginQueue", 0],
    ["whileQueue", 0],
    ["takeFront", 1],
    onExpansion && ["testNode", 1],
    ["forChild", 1],
    prune !== "none" && [/** @type {const} */ (`skip_${prune}`), 2],
    ["addRear", 2],
    !onExpansion && ["testChild", 2],
    ["fail", 0],
  ];
  return lines.filter((line) => line !== false);
}

/**
 * Which kinds of line ran in this step, in order. A kind is the start of a line's name.
 * @param {SearchEvent} event
 * @param {Settings} settings
 */
function linesRun(event, { goalTest }) {
  if (event.kind === "start") return ["begin"];
  if (event.kind === "end") {
    if (event.report.status !== "solved") return ["while", "fail"];
    return goalTest === "expand" ? ["while", "take", "testNode"] : ["testChild"];
  }
  const taking = event.isFirst ? ["while", "take", "testNode"] : [];
  return [...taking, "for", "skip", ...(event.verdict === "new" ? ["add"] : [])];
}

/** @param {import("../view.js").SearchView} view */
export function code({ app, frame }) {
  const { settings } = app.overview;
  const run = frame ? linesRun(frame.event, settings) : [];
  const line = (/** @type {[LineName, number]} */ [name, indent]) => {
    const order = run.findIndex((kind) => name.startsWith(kind));
    return html`<li
      class="indent-${indent} ${order >= 0 ? "ran" : ""}"
      aria-current=${order >= 0 && order === run.length - 1 ? "step" : "false"}
    >${app.text.codeLines[name].replace("{order}", settings.order)}</li>`;
  };
  return html`<ol class="code fill" tabindex="0" aria-label=${app.text.search.details.code}>${listing(settings).map(line)}</ol>`;
}
