// The package in Node: work runs on the caller's thread, in slices.

import { readFileSync } from "node:fs";
import { initSync } from "#wasm";
import * as operations from "../engine/operations.js";

initSync({ module: readFileSync(new URL("slidelab.wasm", import.meta.url)) });

/** @type {typeof import("./api.js").solve} */
export const solve = (request, controls = {}) => operations.solve(request, controls);

/** @type {typeof import("./api.js").solveAll} */
export const solveAll = (request, controls = {}) => operations.solveAll(request, controls);

/** @type {typeof import("./api.js").check} */
export const check = (request, controls = {}) => operations.check(request, controls);
