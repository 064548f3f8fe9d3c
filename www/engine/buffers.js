// What a message between threads hands over, and does not copy.

/** @type {WeakMap<object, ArrayBuffer>} */
const handedOver = new WeakMap();

/**
 * Marks an array in an operation's input or result as one that its sender has no more use for.
 * @template {object} Content
 * @param {Content} content
 * @param {ArrayBufferView} array
 */
export function handingOver(content, array) {
  handedOver.set(content, /** @type {ArrayBuffer} */ (array.buffer));
  return content;
}

/** @param {unknown} content an operation's input or result */
export function buffersIn(content) {
  const buffer = handedOver.get(Object(content));
  return buffer ? [buffer] : [];
}
