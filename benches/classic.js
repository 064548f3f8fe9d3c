// The classic C++ programs, which are built from material outside the project.

import { join } from "node:path";
import { capture, root, run } from "../scripts/run.js";
import { shared, sum, timed } from "./tools.js";

const builder = shared("baselines/classic.py");
const folder = join(root, "build/classic");
if (builder) run("python3", [builder, folder]);

/**
 * Times one program on cases of 18 numbers, if it is there.
 * @param {string} program
 * @param {string[]} cases
 */
export async function timeClassic(program, cases) {
  if (!builder) return undefined;
  const input = `${cases.join("\n")}\n`;
  const { result, milliseconds } = await timed(() => capture(join(folder, program), [], { input }));
  return { milliseconds, lengthSum: sum(result.trim().split("\n").map(Number)) };
}
