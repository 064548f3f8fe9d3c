// The fields for a search's options. The engine says which of them make a difference.

import { html, nothing } from "lit";
import { count } from "../messages/format.js";
import { enteredValue, menu } from "../widgets/controls.js";

/** @import { Overview } from "#types" */
/** @import { State } from "../state/state.js" */
/** @import { Messages } from "../messages/en/index.js" */
/** @typedef {keyof Messages["optionNames"]} OptionName */
/**
 * @typedef {object} Form
 * @property {Messages} text
 * @property {State} state the options as they were given
 * @property {Overview} overview the options as the engine takes them
 * @property {(patch: State) => void} change
 */

/**
 * @param {string} letters
 * @returns {string[]}
 */
function orders(letters) {
  if (letters.length < 2) return [letters];
  return [...letters].flatMap((first) =>
    orders(letters.replace(first, "")).map((rest) => first + rest),
  );
}

/** @type {OptionName[]} the options that most visitors never change */
export const FINER_OPTIONS = [
  "weight",
  "order",
  "goalTest",
  "tieBreak",
  "prune",
  "depthLimit",
  "maxNodes",
];

const ORDERS = Object.fromEntries(orders("UDLR").map((order) => [order, order]));

/**
 * @param {Form} form
 * @param {OptionName[]} names
 */
export function optionFields(form, names) {
  return names.map((name) => {
    if (!form.overview.relevantOptions.includes(name)) return nothing;
    return html`<label class="field option-${name}"><span>${form.text.optionNames[name]}</span>${control(form, name)}</label>`;
  });
}

/**
 * @param {Form} form
 * @param {OptionName} name
 */
function control({ text, state, overview, change }, name) {
  /** @type {Partial<Record<OptionName, Record<string, string>>>} */
  const menus = { ...text.optionValues, order: ORDERS };
  /** @type {Partial<Record<OptionName, string | number>>} */
  const settings = overview.settings;
  const [choices, used] = [menus[name], settings[name]];
  if (choices)
    return menu(text.optionNames[name], choices, String(used), (value) =>
      change({ [name]: value }),
    );

  // People copy numbers with their separators.
  const enter = (/** @type {Event} */ event) =>
    change({ [name]: enteredValue(event).replace(/[\s_]|,(?=\d{3})/g, "") || undefined });
  return html`<input
    inputmode="decimal"
    autocomplete="off"
    placeholder=${used === undefined ? text.settings.none : count(Number(used))}
    .value=${state[name] ?? ""}
    @change=${enter}
  />`;
}
