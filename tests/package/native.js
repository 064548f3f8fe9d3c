import { capture } from "../../scripts/run.js";

/** Runs the native command, as `cargo test` built it. */
export function slidelab(args, input = "") {
  return capture("cargo", ["run", "--quiet", "--profile", "test", "--", ...args], { input });
}
