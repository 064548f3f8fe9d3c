// What both tools use.

import { html } from "lit";
import { bytes } from "../messages/format.js";
import { readFile } from "../solve/files.js";
import { viewLink } from "../state/links.js";
import { fromQuery, NO_MOMENT, NO_OPTIONS } from "../state/state.js";
import { menu } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { debugText } from "./text.js";

/** @import { App } from "../app/app.js" */

/** A file that no tool would take is refused before it is read into memory. */
const MOST_BYTES = 80_000_000;

/** @param {App} app */
export function goalField(app) {
  const { goal, ownGoal } = debugText(app);
  return html`<label class="field"><span>${goal}</span>
    ${menu(goal, app.text.goals, app.state.goal, (goal) => app.change({ goal }), { placeholder: ownGoal })}
  </label>`;
}

/**
 * @param {App} app
 * @param {File} file
 */
export async function textOf(app, file) {
  if (file.size > MOST_BYTES) throw new Error(debugText(app).tooLarge(bytes(MOST_BYTES)));
  return (await readFile(file)).text;
}

/**
 * @param {App} app
 * @param {string} query from the engine
 * @param {string} label
 */
export function searchLink(app, query, label) {
  const patch = { ...NO_OPTIONS, ...NO_MOMENT, ...fromQuery(query) };
  return viewLink(app, patch, html`${label}${icon("arrow")}`);
}

/**
 * A heading that says how things stand, by its sign as well as its colour.
 * @param {boolean | null} isGood `null` if it is open
 * @param {string} words
 */
export function finding(isGood, words) {
  const [tone, sign] =
    isGood === null
      ? ["open", icon("hint")]
      : isGood
        ? ["good", icon("check")]
        : ["bad", icon("close")];
  return html`<h3 class="finding ${tone}">${sign}${words}</h3>`;
}
