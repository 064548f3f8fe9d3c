// The first engine: the rules and the solvers.

import wasmUrl from "../../build/wasm/slidelab_bg.wasm?url";
import { moduleLoader } from "./module.js";
import { Remote } from "./remote.js";
import Worker from "./worker.js?worker&inline";

export const loadModule = moduleLoader(wasmUrl);

/** @returns {Remote<typeof import("./operations.js")>} */
export const newSolver = () => new Remote({ Worker, loadModule });
