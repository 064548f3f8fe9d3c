const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * How far an animation has come, from 0 to 1, eased. It is over at once under reduced motion.
 * @param {number} began
 * @param {number} milliseconds
 */
export function progressSince(began, milliseconds) {
  if (reduced.matches || milliseconds <= 0) return 1;
  const time = Math.min((performance.now() - began) / milliseconds, 1);
  return Math.sin((time * Math.PI) / 2) ** 1.5;
}

/**
 * @param {number} from
 * @param {number} to
 * @param {number} progress
 */
export function between(from, to, progress) {
  return from + (to - from) * progress;
}
