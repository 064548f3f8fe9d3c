// npm run build, and npm's `prepare` step.

import { buildAll } from "./build-all.js";
import { ensurePackages } from "./setup.js";

// `prepare` runs inside an install, and another install from there would recurse.
if (process.env.npm_lifecycle_event !== "prepare") ensurePackages();
await buildAll();
