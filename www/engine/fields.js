/**
 * A request as the engine reads it: names and their values as text, turn about.
 * @param {object} request
 */
export function toFields(request) {
  return Object.entries(request ?? {})
    .filter(([, value]) => value !== undefined && value !== null)
    .flatMap(([name, value]) => [name, toText(value)]);
}

/** @param {unknown} value */
export function toText(value) {
  // The engine has no Unicode tables of its own.
  return (typeof value === "object" ? JSON.stringify(value) : String(value)).normalize("NFKC");
}
