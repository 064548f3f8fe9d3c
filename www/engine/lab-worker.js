import { initSync } from "#wasm-lab";
import * as operations from "./lab-operations.js";
import { serve } from "./serve.js";

serve(operations, initSync);
