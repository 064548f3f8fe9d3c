import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, solve, solveAll } from "slidelab";
import * as wasm from "#wasm";
import { slidelab } from "./native.js";

test("solve gives the report", async () => {
  const report = await solve({ start: "283104765", goal: "spiral", algorithm: "bfs" });
  const { status, length, moves, optimal, expanded, generated, stored } = report;
  assert.deepEqual(
    { status, length, moves, optimal, expanded, generated, stored },
    {
      status: "solved",
      length: 4,
      moves: "ULDR",
      optimal: true,
      expanded: 22,
      generated: 58,
      stored: 38,
    },
  );
});

test("without a path, length and moves are null", async () => {
  const { status, length, moves } = await solve({ start: "812043765" });
  assert.deepEqual([status, length, moves], ["unsolvable", null, null]);
});

test("bad input rejects with an Error that has a code", async () => {
  for (const [request, code] of [
    [{ start: "113456780" }, "repeated-tile"],
    [{ start: "123456780", seen: "bloom" }, "bad-option"],
    [{ start: "123456780", modulus: -1 }, "bad-option"],
    [{ start: "123456780", algoritm: "bfs" }, "unknown-option"],
    [{}, "no-board"],
  ]) {
    await assert.rejects(solve(request), (error) => error instanceof Error && error.code === code);
  }
});

test("long work reports progress and can be aborted", async () => {
  const controller = new AbortController();
  const slow = { start: "867254301", algorithm: "bfs", seen: "hash", modulus: 9 };
  const onProgress = ({ probes }) => probes > 0 && controller.abort();
  await assert.rejects(solve(slow, { signal: controller.signal, onProgress }), {
    name: "AbortError",
  });
});

test("wasm and native reports are equal", async () => {
  for (const seen of ["rank", "hash", "set"]) {
    const native = slidelab(["solve", "234150768", "-a", "bfs", "--seen", seen, "--json"]);
    assert.deepEqual(
      await solve({ start: "234150768", algorithm: "bfs", seen }),
      JSON.parse(native),
    );
  }
});

test("wasm and native give a big board the same answer", async () => {
  const start = slidelab(["scramble", "--size", "6x8", "--seed", "3"]).trim();
  const native = JSON.parse(slidelab(["solve", start, "--effort", "quick", "--json"]));
  const { moves, expanded } = await solve({ start, effort: "quick" });
  assert.deepEqual({ moves, expanded }, { moves: native.moves, expanded: native.expanded });
});

test("wasm and native scrambles are equal", () => {
  wasm.initSync({ module: readFileSync("build/wasm/slidelab_bg.wasm") });
  for (const [size, distance] of [
    ["3x3", ""],
    ["3x3", "17"],
    ["10x10", ""],
    ["5x4", "8"],
  ]) {
    const exact = distance ? ["--distance", distance] : [];
    const native = slidelab([
      "scramble",
      "--size",
      size,
      "--seed",
      "42",
      "--count",
      "20",
      ...exact,
    ]);
    assert.deepEqual(
      wasm.scramble(wasm.goalBoard("last", size), 42, 20, distance),
      native.trim().split("\n"),
    );
  }
});

test("solveAll answers in order, with an error in the place of a bad board", async () => {
  const reports = await solveAll({
    starts: ["123456708", "113456780", "812043765"],
    algorithm: "astar",
  });
  assert.deepEqual(
    reports.map(({ status, length, code, line }) => [status, length ?? code, line]),
    [
      ["solved", 1, undefined],
      ["error", "repeated-tile", 2],
      ["unsolvable", undefined, undefined],
    ],
  );
  await assert.rejects(solveAll({ starts: ["123456708"], goal: "snail" }), { code: "bad-option" });
  await assert.rejects(solveAll({ starts: "123456708" }), { code: "bad-option" });
});

test("solveAll reports progress and can be aborted", async () => {
  const controller = new AbortController();
  const onProgress = ({ done, total }) => done > 0 && done < total && controller.abort();
  const request = { starts: Array(1000).fill("867254301"), algorithm: "bfs" };
  await assert.rejects(solveAll(request, { signal: controller.signal, onProgress }), {
    name: "AbortError",
  });
});

test("arrays and full-width text are boards too", async () => {
  for (const start of [
    [
      [4, 1, 2],
      [5, 0, 3],
    ],
    "４　１　２／５　ｘ　３",
  ]) {
    assert.equal((await solve({ start })).length, 5);
  }
});

test("check gives the command's verdict", async () => {
  const verdict = await check({ start: "283104765", goal: "spiral", moves: [8, 3, 3, 2, 1, 8] });
  assert.deepEqual([verdict.reachesGoal, verdict.excess, verdict.firstDetour], [true, 2, 2]);
  assert.deepEqual(
    verdict,
    JSON.parse(slidelab(["check", "283104765", "8 3 3 2 1 8", "-g", "spiral", "--json"])),
  );
});

test("check can be aborted", async () => {
  const controller = new AbortController();
  const start = slidelab(["scramble", "--size", "6x6", "--seed", "1"]);
  const controls = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(check({ start, moves: "" }, controls), { name: "AbortError" });
});

test("an effort gives the same answer natively and in wasm", async () => {
  for (const start of slidelab(["scramble", "--size", "5x6", "--seed", "3", "-n", "2"])
    .trim()
    .split("\n")) {
    const native = JSON.parse(slidelab(["solve", start, "--effort", "quick", "--json"]));
    assert.deepEqual(await solve({ start, effort: "quick" }), native);
  }
});

test("costs and local search", async () => {
  const cheapest = await solve({ start: "253410786", cost: "tile" });
  assert.deepEqual([cheapest.length, cheapest.cost, cheapest.optimal], [15, 45, true]);
  const puzzle = { start: "724506831", goal: "first" };
  assert.equal((await solve({ ...puzzle, algorithm: "hill" })).status, "stuck");
  // The crate's tests have the same figures, so a seed gives one run natively and as wasm.
  const annealed = await solve({ ...puzzle, algorithm: "anneal", seed: 2 });
  assert.deepEqual([annealed.length, annealed.expanded], [332, 495]);
});
