// The Simplified Chinese catalogue, which is model-written.

import * as common from "./common.js";
import * as compare from "./compare.js";
import { problem } from "./problems.js";
import * as search from "./search.js";
import * as settings from "./settings.js";
import * as solve from "./solve.js";

/** @type {import("../en/index.js").Messages} */
export const chinese = { ...common, ...solve, ...search, ...compare, ...settings, problem };
