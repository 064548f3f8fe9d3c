// What a message between threads hands over, and does not copy.

/**
 * A pattern table has 17 MB, and its sender has no more use for it.
 * @param {unknown} content an operation's input or result
 */
export function buffersIn(content) {
  const { bits } = Object(content);
  return bits instanceof BigUint64Array ? [/** @type {ArrayBuffer} */ (bits.buffer)] : [];
}
