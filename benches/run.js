// npm run bench [-- SECTION…]: our timings beside the baselines', as ratios.

import { cpus } from "node:os";
import { buildAll } from "../scripts/build-all.js";
import { run } from "../scripts/run.js";
import { ensurePackages } from "../scripts/setup.js";

const SECTIONS = [
  "detectors",
  "algorithms",
  "warming",
  "costs",
  "debug",
  "fifteen",
  "big",
  "cores",
  "command",
  "scaling",
  "page",
  "search",
  "race",
  "views",
];

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !SECTIONS.includes(name));
if (unknown.length > 0) {
  console.error(`No section is named ${unknown[0]}. There are: ${SECTIONS.join(", ")}`);
  process.exit(2);
}

ensurePackages();
await buildAll();
run("cargo", ["build", "--quiet", "--locked", "--release", "--bins", "--examples"]);

console.log(`\n${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
// Each has its own process, so that none finds tables or compiled code left by another.
for (const name of asked.length > 0 ? asked : SECTIONS)
  run(process.execPath, [`benches/${name}.js`]);
