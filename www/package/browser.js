// The package in browsers: solving has its workers, and the other calls one more. Each starts with its first call.

import { newSolvers } from "../engine/solver.js";
import { queued } from "./queue.js";

const solvers = newSolvers();

/** @type {typeof import("./api.js").solve} */
export const solve = queued(
  async (request, controls) => (await solvers.timedSolve(request, controls)).report,
);

/** @type {typeof import("./api.js").solveAll} */
export const solveAll = queued((request, controls) =>
  solvers.lead.call("solveAll", request, controls),
);

/** @type {import("../engine/lab.js").LabEngine | undefined} */
let labEngine;

/** @param {"audit" | "check" | "explain"} name */
function inLab(name) {
  return async (/** @type {any} */ request, /** @type {any} */ controls) => {
    const { newLabEngine } = await import("../engine/lab.js");
    labEngine ??= newLabEngine();
    return /** @type {any} */ (await labEngine.call(name, request, controls));
  };
}

/** @type {typeof import("./api.js").check} */
export const check = queued(inLab("check"));

/** @type {typeof import("./api.js").audit} */
export const audit = queued(inLab("audit"));

/** @type {typeof import("./api.js").explain} */
export const explain = queued(inLab("explain"));
