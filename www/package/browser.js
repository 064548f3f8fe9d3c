// The package in browsers: all work goes to one shared worker, which starts with the first call.

import { newSolver } from "../engine/solver.js";

const engine = newSolver();

/** @type {typeof import("./api.js").solve} */
export const solve = (request, controls) => engine.call("solve", request, controls);

/** @type {typeof import("./api.js").solveAll} */
export const solveAll = (request, controls) => engine.call("solveAll", request, controls);

/** @type {typeof import("./api.js").check} */
export const check = (request, controls) => engine.call("check", request, controls);
