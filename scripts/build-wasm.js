// Compiles the crate to wasm, and writes its bindings and types to build/wasm/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { capture, root, runBeside } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const out = join(root, "build/wasm");

export const MODULES = [
  { name: "slidelab", profile: "wasm", features: "" },
  { name: "lab", profile: "wasm-lab", features: "wasm-lab" },
  { name: "export", profile: "wasm-export", features: "wasm-export" },
];

export function cargoTargetDirectory() {
  const metadata = capture("cargo", ["metadata", "--format-version", "1", "--no-deps"]);
  return /** @type {string} */ (JSON.parse(metadata).target_directory);
}

/** Builds the modules side by side, because linking each uses only one core. */
export async function buildWasm() {
  await Promise.all(MODULES.map(buildModule));
}

/** @param {(typeof MODULES)[number]} module */
async function buildModule({ name, profile, features }) {
  // The crate type is given here because declaring it beside `rlib` would turn LTO off.
  const cdylib = [
    "--lib",
    "--crate-type",
    "cdylib",
    "--no-default-features",
    "--features",
    features,
  ];
  await runBeside("cargo", [
    "rustc",
    "--locked",
    "--profile",
    profile,
    "--target",
    WASM_TARGET,
    ...cdylib,
  ]);
  const compiled = join(cargoTargetDirectory(), WASM_TARGET, profile, "slidelab.wasm");

  const stampFile = join(out, `${name}.stamp`);
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(join(root, "tools/bindings/src/main.rs")))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  await runBeside("cargo", [
    "run",
    "--locked",
    "--quiet",
    "--package",
    "bindings",
    "--example",
    "bindings",
    "--",
    compiled,
    out,
    name,
  ]);
  const [optimiser, file] = [
    join(root, "node_modules/binaryen/bin/wasm-opt"),
    join(out, `${name}_bg.wasm`),
  ];
  await runBeside(process.execPath, [optimiser, file, "-Os", "--strip-producers", "-o", file]);
  writeFileSync(stampFile, stamp);
}
