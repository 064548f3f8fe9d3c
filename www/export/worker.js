import { initSync } from "#wasm-export";
import { serve } from "../engine/serve.js";
import * as operations from "./operations.js";

serve(operations, initSync);
