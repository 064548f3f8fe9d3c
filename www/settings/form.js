// The fields for a search's options. The engine says which of them make a difference.

import { html, nothing } from "lit";
import { count } from "../messages/format.js";
import { menu, withoutSeparators } from "../widgets/controls.js";

/** @import { Overview } from "#types" */
/** @import { State } from "../state/state.js" */
/** @import { Messages } from "../messages/en/index.js" */
/** @typedef {keyof Messages["optionNames"]} OptionName */
/**
 * @typedef {object} Form
 * @property {Messages} text
 * @property {State} state the options as they were given
 * @property {Overview} overview the options as the engine takes them
 * @property {(patch: State) => boolean} change tells whether the engine took it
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
  "cost",
  "weight",
  "order",
  "goalTest",
  "tieBreak",
  "prune",
  "depthLimit",
  "maxNodes",
];

/** @type {OptionName[]} those of local search, which a visitor is meant to play with */
export const LOCAL_OPTIONS = ["restarts", "sideways", "beamWidth", "seed"];

const ALGORITHM_GROUPS = {
  uninformed: ["bfs", "bidirectional", "dfs", "iddfs", "ucs"],
  informed: ["greedy", "astar", "idastar", "rbfs"],
  local: ["hill", "anneal", "beam"],
};

/**
 * @param {Messages} text
 * @returns {[string, string[]][]}
 */
export function algorithmGroups(text) {
  return Object.entries(ALGORITHM_GROUPS).map(([group, names]) => [
    Object(text.settings.groups)[group],
    names,
  ]);
}

const FIRST_FORMULA = "sum(dr + dc)";

/**
 * The search's heuristic, if it is a formula.
 * @param {Messages} text
 * @param {Overview} overview
 */
export function formulaOf(text, { settings: { heuristic } }) {
  return Object.hasOwn(text.optionValues.heuristic, heuristic) ? undefined : heuristic;
}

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
  const menus = {
    ...text.optionValues,
    order: ORDERS,
    prune: Object.fromEntries(
      overview.prunings.map((name) => [name, text.optionValues.prune[name]]),
    ),
  };
  /** @type {Partial<Record<OptionName, string | number>>} */
  const settings = overview.settings;
  const choices = menus[name];
  const used = name === "heuristic" && formulaOf(text, overview) ? "formula" : settings[name];
  const groups = name === "algorithm" ? algorithmGroups(text) : [];
  const choose = (/** @type {string} */ value) =>
    change({ [name]: value === "formula" ? FIRST_FORMULA : value });
  if (choices) return menu(text.optionNames[name], choices, String(used), choose, { groups });

  // The engine lowers a node limit that is past its own.
  const inUse = state[name] === undefined ? "" : String(used ?? state[name]);
  const enter = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    // People copy numbers with their separators.
    const value = withoutSeparators(input.value) || undefined;
    // The message quotes what was refused.
    if (!change({ [name]: value })) input.value = inUse;
  };
  return html`<input
    inputmode="decimal"
    autocomplete="off"
    placeholder=${used === undefined ? text.settings.none : count(Number(used))}
    .value=${inUse}
    @change=${enter}
  />`;
}
