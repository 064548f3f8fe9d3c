// npm start

import { buildAll } from "./build-all.js";
import { ensurePackages } from "./setup.js";

ensurePackages();
await buildAll();
await import("./serve.js");
