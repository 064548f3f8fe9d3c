// The English catalogue. Its shape is the contract for every other language.

import * as common from "./common.js";
import * as solve from "./solve.js";

export const english = { ...common, ...solve };

/** @typedef {typeof english} Messages */
