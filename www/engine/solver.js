// The engine with every search, built for speed. The package has it, and the page loads it on demand.

import wasmUrl from "../../build/wasm/solver_bg.wasm?url";
import { moduleLoader } from "./module.js";
import { Pool } from "./pool.js";
import { Remote } from "./remote.js";
import Worker from "./solver-worker.js?worker&inline";

const loadModule = moduleLoader(wasmUrl);

export const newSolvers = () => new Pool(() => new Remote({ Worker, loadModule }));
