// The first view's engine: the rules, BFS, and `auto` on small boards.

import wasmUrl from "../../build/wasm/slidelab_bg.wasm?url";
import Worker from "./first-worker.js?worker&inline";
import { moduleLoader } from "./module.js";
import { Remote } from "./remote.js";

export const loadModule = moduleLoader(wasmUrl);

/** @returns {import("./operations.js").Solver} */
export const newFirstEngine = () => new Remote({ Worker, loadModule });
