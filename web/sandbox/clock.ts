/**
 * The clock that programs read, in milliseconds. Browsers move theirs in steps of up to 1 ms, and a
 * program that divides by an elapsed time must not get zero. So no two readings are the same.
 */

/** A microsecond, which is what `datetime` can tell apart, and a margin for rounding. */
const STEP = 0.0015;
/** How far readings may run ahead of the device's clock. */
const LEAD = 2;
/** A larger gap means that the device slept, or that its date was set. */
const DRIFT = 1000;

let last = 0;
let epoch = 0;
let compared = -Infinity;

export function readClock(wall: boolean): number {
  let now = performance.now();
  while (last > now + LEAD) now = performance.now();
  last = Math.max(now, last + STEP);
  if (!wall) return last;
  if (now - compared > LEAD) {
    compared = now;
    const actual = Date.now() - now;
    if (Math.abs(actual - epoch) > DRIFT) epoch = actual;
  }
  return epoch + last;
}
