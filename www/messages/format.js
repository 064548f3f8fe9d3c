// Numbers as text. English and Chinese write them the same way.

const whole = new Intl.NumberFormat("en");
const rough = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

/** @param {number} number */
export const count = (number) => whole.format(number);

/** @param {number} milliseconds */
export function duration(milliseconds) {
  // Browsers round their clocks to a tenth of a millisecond, or coarser.
  if (milliseconds < 0.1) return "< 0.1 ms";
  return milliseconds < 1000
    ? `${rough.format(milliseconds)} ms`
    : `${rough.format(milliseconds / 1000)} s`;
}
