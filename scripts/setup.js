// Installs what a fresh clone lacks. It imports no package, because there may be none yet.

import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, npm, root, run } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** conda-forge has no build of the wasm target for 1.95, the oldest Rust that builds the crate. */
const CONDA_RUST = "1.96.0";

export function ensurePackages() {
  const installed = join(root, "node_modules/.package-lock.json");
  const wanted = statSync(join(root, "package-lock.json"));
  if (!existsSync(installed) || statSync(installed).mtimeMs < wanted.mtimeMs) {
    npm(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  }
}

/** Leaves a Rust that can build wasm first on this process's PATH. */
export function ensureRust() {
  if (hasWasmTarget()) return;
  const prefix = join(root, ".toolchain");
  const folders = [join(prefix, "bin"), join(prefix, "Library", "bin")];
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
  if (hasWasmTarget()) return;

  if (ask("micromamba", ["--version"])) {
    console.log(`Installing Rust ${CONDA_RUST} with its wasm target into .toolchain/`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", [
      "create",
      "-qy",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      ...packages,
    ]);
  } else if (ask("rustup", ["--version"])) {
    run("rustup", ["target", "add", WASM_TARGET]);
  } else {
    console.error(`Slidelab needs Rust with the ${WASM_TARGET} target. See https://rustup.rs`);
    process.exit(1);
  }
}

function hasWasmTarget() {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}
