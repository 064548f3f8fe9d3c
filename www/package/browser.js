// The package in browsers: all work goes to one shared worker.

import { loadModule } from "../engine/module.js";
import { Remote } from "../engine/remote.js";

/** @type {Remote | undefined} */
let remote;

async function engine() {
  const module = await loadModule();
  remote ??= new Remote(module);
  return remote;
}

/** @type {typeof import("./api.js").solve} */
export const solve = async (request, controls) => (await engine()).call("solve", request, controls);

/** @type {typeof import("./api.js").solveAll} */
export const solveAll = async (request, controls) =>
  (await engine()).call("solveAll", request, controls);
