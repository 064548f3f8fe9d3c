import { initSync, Solving, SolvingAll, scramble } from "#wasm-solver";
import * as helping from "./helping-operations.js";
import { operationsOf } from "./operations.js";
import { serve } from "./serve.js";

serve({ ...operationsOf({ Solving, SolvingAll, scramble }), ...helping }, initSync);
