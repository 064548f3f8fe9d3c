// The second engine's operation for the practice mode.

import * as wasm from "#wasm-lab";
import { toFields, toText } from "./fields.js";

/** @param {{ request: object, seed: string }} input */
export function dealQuiz({ request, seed }) {
  return wasm.dealQuiz(toFields(request), toText(seed));
}
