// Many calls at once, and calls with bad arguments.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, solve, solveAll } from "slidelab";
import { MODULES } from "../../scripts/build-wasm.js";

const start = "123456708";
const SLOW = { start: "867254301", algorithm: "bfs", seen: "hash", modulus: 9 };

/** How often the event loop turns while a promise is pending. */
async function turnsDuring(promise) {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  await promise.finally(() => clearInterval(timer));
  return turns;
}

test("calls take turns, in order", async () => {
  const events = [];
  const request = { start: "867254301", algorithm: "bfs", seen: "hash", modulus: 997 };
  const follow = (name) => solve(request, { onProgress: () => events.push(name) });
  await Promise.all(["a", "b", "c"].map(follow));
  assert.match(events.join(""), /^a+b+c+$/);
});

test("waiting calls are aborted at once, and the others go on", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const first = solve(SLOW, { signal: running.signal });
  const dropped = Array.from({ length: 30 }, () => solve(SLOW, { signal: waiting.signal }));
  const last = check({ start, moves: "R" });
  waiting.abort("enough");
  for (const { reason } of await Promise.allSettled(dropped)) assert.equal(reason, "enough");
  running.abort();
  await assert.rejects(first, { name: "AbortError" });
  assert.equal((await last).reachesGoal, true);
});

test("a waiting call keeps the request that it was given", async () => {
  const tiles = [1, 2, 3, 4, 5, 6, 7, 0, 8];
  const calls = [solve({ start }), solve({ start: tiles }), solveAll({ starts: [tiles] })];
  tiles.reverse();
  const moves = (await Promise.all(calls)).flat().map((report) => report.moves);
  assert.deepEqual(moves, ["R", "R", "R"]);
});

test("the event loop turns during quick calls, a table's build and a long answer", async () => {
  const quick = Array.from({ length: 20_000 }, () => solve({ start }));
  assert.ok((await turnsDuring(Promise.all(quick))) > 1);
  assert.ok((await turnsDuring(solve({ start: "1 2 3 4 5/6 7 8 0 9" }))) > 1);
  assert.ok((await turnsDuring(check({ start, moves: "RL".repeat(500_000) }))) > 1);
});

test("every bad argument rejects with a code", async () => {
  const loop = [];
  loop.push(loop);
  const oddValues = [true, Number.NaN, -1, 1n, Symbol("x"), () => {}, {}, [[]], loop, new Date(0)];
  const hasCode = (error) => error instanceof Error && /^[a-z]+(-[a-z]+)*$/.test(error.code);
  const calls = [
    [solve, { start }, ["start", "goal", "size", "algorithm", "order", "extra"]],
    [solveAll, { starts: [start] }, ["goal", "size", "algorithm"]],
    [check, { start, moves: "R" }, ["start", "goal", "convention", "effort"]],
  ];
  for (const [call, request, names] of calls) {
    for (const [index, odd] of oddValues.entries()) {
      const where = `${Object.keys(request)} with odd value ${index}`;
      await assert.rejects(call(odd), hasCode, where);
      await assert.rejects(call(request, { signal: odd }), hasCode, where);
      for (const name of names) {
        await assert.rejects(call({ ...request, [name]: odd }), hasCode, `${name}: ${where}`);
      }
    }
    for (const controls of ["fast", { onProgress: 1 }, new AbortController().signal]) {
      await assert.rejects(call(request, controls), { code: "bad-option" });
    }
    await call(request, null);
  }
});

test("a process that has marked an answer ends by itself", () => {
  const program = `import { check } from "slidelab";
    for (const moves of ["R", "L"]) console.log((await check({ start: "${start}", moves })).reachesGoal);`;
  const options = { encoding: "utf8", timeout: 60_000 };
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], options);
  assert.equal(printed, "true\nfalse\n");
});

test("solving does not make Node load `fetch`", () => {
  const program = `import { solve } from "slidelab";
    const hasFetch = () => process.moduleLoadList.some((name) => name.includes("undici"));
    await solve({ start: "867254301", algorithm: "bfs" });
    const afterSolving = hasFetch();
    new Headers();
    console.log(JSON.stringify([afterSolving, hasFetch()]));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program]);
  assert.deepEqual(JSON.parse(printed), [false, true]);
});

test("no module passes externrefs, which crash V8 11.3", () => {
  for (const { name } of MODULES) {
    assert.doesNotMatch(readFileSync(`build/wasm/${name}.js`, "utf8"), /externref/, name);
  }
});
