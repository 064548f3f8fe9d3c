// Bundles the page into dist/site/.

import { join } from "node:path";
import { build } from "vite";
import { root } from "./run.js";

export async function buildSite() {
  await build({
    root: join(root, "www"),
    configFile: false,
    logLevel: "warn",
    // Relative addresses let any host serve the site under any path.
    base: "./",
    build: {
      outDir: join(root, "dist/site"),
      emptyOutDir: true,
      modulePreload: { polyfill: false },
    },
  });
}
