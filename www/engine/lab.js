// The second engine, which only the views that are loaded on demand import.

import wasmUrl from "../../build/wasm/lab_bg.wasm?url";
import Worker from "./lab-worker.js?worker&inline";
import { moduleLoader } from "./module.js";
import { Remote } from "./remote.js";

/** @typedef {Remote<typeof import("./lab-operations.js")>} LabEngine */

const loadModule = moduleLoader(wasmUrl);

/**
 * An app's own worker for it, which starts with the first call.
 * @param {{ labEngine?: LabEngine }} app
 */
export function labEngine(app) {
  app.labEngine ??= new Remote({ Worker, loadModule });
  return app.labEngine;
}
