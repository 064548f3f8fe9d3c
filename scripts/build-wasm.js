// Compiles the crate to wasm, and writes its bindings and types to build/wasm/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { capture, root, runBeside } from "./run.js";
import { WASM_TARGET, wasmToolchain } from "./setup.js";

const out = join(root, "build/wasm");

export const MODULES = [
  { name: "slidelab", profile: "wasm", features: "wasm-first" },
  { name: "solver", profile: "wasm-solver", features: "" },
  { name: "lab", profile: "wasm-lab", features: "wasm-lab" },
  { name: "export", profile: "wasm-export", features: "wasm-export" },
];

/**
 * Every supported browser has SIMD. Without reference types, JavaScript's values cross as numbers and not as
 * `externref`s. V8 11.3, which is Chrome 113's, crashes when it deoptimises an inlined wasm call that returns one of those.
 */
const TARGET_FEATURES = "-Ctarget-feature=+simd128,-reference-types";

/**
 * Left alone, wasm-opt merges every function into its only caller. A browser compiles a function well only
 * once it has run a while, and takes a third of a second over such a giant, which meanwhile runs slowly.
 */
const OPTIMISER_OPTIONS = ["-Os", "--one-caller-inline-max-function-size=100", "--strip-producers"];

/** @type {string | undefined} */
let bindingsProgram;

export function cargoTargetDirectory() {
  const metadata = capture("cargo", ["metadata", "--format-version", "1", "--no-deps"]);
  return /** @type {string} */ (JSON.parse(metadata).target_directory);
}

/** Builds the modules side by side, because linking each uses only one core. */
export async function buildWasm() {
  const toolchain = wasmToolchain();
  await Promise.all(MODULES.map((module) => buildModule(module, toolchain)));
}

/**
 * @param {(typeof MODULES)[number]} module
 * @param {ReturnType<typeof wasmToolchain>} toolchain
 */
async function buildModule({ name, profile, features }, { env, flags }) {
  // The crate type is given here because declaring it beside `rlib` would turn LTO off.
  const cdylib = [
    "--lib",
    "--crate-type",
    "cdylib",
    "--no-default-features",
    "--features",
    features,
  ];
  const build = ["rustc", "--locked", "--profile", profile, ...flags, ...cdylib];
  const RUSTFLAGS = `${process.env.RUSTFLAGS ?? ""} ${TARGET_FEATURES}`;
  await runBeside("cargo", build, { ...env, RUSTFLAGS });
  const compiled = join(cargoTargetDirectory(), WASM_TARGET, profile, "slidelab.wasm");

  const stampFile = join(out, `${name}.stamp`);
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(join(root, "tools/bindings/src/main.rs")))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  bindingsProgram ??= buildBindingsProgram();
  await runBeside(bindingsProgram, [compiled, out, name]);
  const [optimiser, file] = [
    join(root, "node_modules/binaryen/bin/wasm-opt"),
    join(out, `${name}_bg.wasm`),
  ];
  await runBeside(process.execPath, [optimiser, file, ...OPTIMISER_OPTIONS, "-o", file]);
  writeFileSync(stampFile, stamp);
}

/** It is built once and then run by its path: each `cargo run` would link it anew under the others. */
function buildBindingsProgram() {
  const example = ["--package", "bindings", "--example", "bindings"];
  const messages = capture("cargo", [
    "build",
    "--locked",
    "--quiet",
    ...example,
    "--message-format=json-render-diagnostics",
  ]);
  const programs = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).executable);
  return /** @type {string} */ (programs.find(Boolean));
}
