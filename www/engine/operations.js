// The engine's long operations. A browser runs them in the worker, and Node calls them directly.

import * as wasm from "#wasm";
import { toFields } from "./fields.js";
import { runInSlices } from "./slices.js";

/** @import { Counters, Course, Progress, View } from "#types" */
/** @import { Controls } from "../package/api.js" */

/**
 * @param {object} request
 * @param {Controls<Counters>} controls
 */
export async function solve(request, controls) {
  const solving = new wasm.Solving(toFields(request));
  try {
    return await runInSlices(solving, controls);
  } finally {
    solving.free();
  }
}

/**
 * Like `solve`, with the time that it took.
 * @param {object} request
 * @param {Controls<Counters>} controls
 */
export async function timedSolve(request, controls) {
  const began = performance.now();
  const report = await solve(request, controls);
  return { report, milliseconds: performance.now() - began };
}

/** @param {{ goal: string, seed: number, count: number, distance: string }} request */
export async function scramble({ goal, seed, count, distance }) {
  return wasm.scramble(goal, seed, count, distance);
}

/** @type {Map<number, { key: string, watching: wasm.Watching }>} */
const sessions = new Map();

/**
 * Takes a watched search to a moment, and gives what is to be seen there. A session keeps its
 * search from call to call, for as long as the request stays the same.
 * @param {{ session: number, request: object, course: Course, view: View }} input
 * @param {Controls<Progress>} controls
 */
export async function watch({ session, request, course, view }, controls) {
  const key = JSON.stringify(request);
  if (sessions.get(session)?.key !== key) forget(session);
  const watching = sessions.get(session)?.watching ?? new wasm.Watching(toFields(request));
  sessions.set(session, { key, watching });
  watching.setCourse(course);
  await runInSlices(watching, controls);
  return watching.frame(view);
}

/** @param {number} session */
export function forget(session) {
  sessions.get(session)?.watching.free();
  sessions.delete(session);
}
