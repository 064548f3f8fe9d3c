// A configuration as links and the command write it: `astar,heuristic=misplaced`.

import * as wasm from "#wasm";
import { toFields } from "../engine/fields.js";
import { OPTION_KEYS, pick } from "../state/state.js";

/** @import { App } from "../app/app.js" */
/** @import { State } from "../state/state.js" */
/** @typedef {{ options: State, request: State, overview: import("#types").Overview }} Contender */

/**
 * Throws if the engine refuses the configuration.
 * @param {App} app
 * @param {string} text
 * @returns {Contender}
 */
export function readContender({ state }, text) {
  const pairs = text
    .split(",")
    .map((part) => (part.includes("=") ? part.split("=") : ["algorithm", part]));
  const options = pick(Object.fromEntries(pairs), OPTION_KEYS);
  const overview = wasm.overview(toFields({ ...options, start: state.start, goal: state.goal }));
  const request = {
    ...options,
    start: state.start,
    goal: state.goal,
    algorithm: overview.settings.algorithm,
    force: "true",
  };
  return { options, request, overview };
}

/** @param {State} options */
export function writeContender({ algorithm = "bfs", ...rest }) {
  const given = Object.entries(pick(rest, OPTION_KEYS));
  return [algorithm, ...given.map((pair) => pair.join("="))].join(",");
}

/**
 * A name that tells a contender from the others.
 * @param {import("../messages/en/index.js").Messages} text
 * @param {Contender} contender
 */
export function nameOf(text, { options, overview: { settings, relevantOptions } }) {
  /** @type {Partial<Record<string, Record<string, string>>>} */
  const valueNames = text.optionValues;
  /** @type {Record<string, string>} */
  const optionNames = text.optionNames;
  const told = Object.entries({ heuristic: settings.heuristic, ...pick(options, OPTION_KEYS) });
  const details = told
    .filter(([name]) => name !== "algorithm" && relevantOptions.includes(name))
    .map(([name, value]) => valueNames[name]?.[value] ?? `${optionNames[name]} ${value}`);
  return [text.optionValues.algorithm[settings.algorithm], ...details].join(" · ");
}
