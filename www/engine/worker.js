import { initSync } from "#wasm";
import * as operations from "./operations.js";
import { serve } from "./serve.js";

serve(operations, initSync);
