// Compiles the crate to wasm, and writes its bindings and types to build/wasm/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { capture, root, run, runTool } from "./run.js";
import { WASM_TARGET } from "./setup.js";

const out = join(root, "build/wasm");

export function cargoTargetDirectory() {
  const metadata = capture("cargo", ["metadata", "--format-version", "1", "--no-deps"]);
  return /** @type {string} */ (JSON.parse(metadata).target_directory);
}

export function buildWasm() {
  // The crate type is given here because declaring it beside `rlib` would turn LTO off.
  const cdylib = ["--lib", "--crate-type", "cdylib", "--no-default-features"];
  run("cargo", ["rustc", "--locked", "--profile", "wasm", "--target", WASM_TARGET, ...cdylib]);
  const compiled = join(cargoTargetDirectory(), WASM_TARGET, "wasm/slidelab.wasm");

  const stampFile = join(out, "stamp");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(join(root, "tools/bindings/src/main.rs")))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  run("cargo", ["run", "--locked", "--quiet", "--package", "bindings", "--", compiled, out]);
  const module = join(out, "slidelab_bg.wasm");
  runTool("binaryen/bin/wasm-opt", [module, "-Os", "--strip-producers", "-o", module]);
  writeFileSync(stampFile, stamp);
}
