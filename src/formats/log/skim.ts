import type { Scanner } from './scan.ts';

/** Judging every line of the largest output that a host saves would take many seconds. */
const END_LINES = 20_000;
const MAX_MIDDLE_LINES = 60_000;
/** Enough for the assertion and frames under an error. */
const LINES_AFTER = 30;
const MAY_FAIL = /err|fail|fatal|panic|exception|traceback|abort|fault|killed|denied|refused|not ok|[✕✖✗×●]/i;

/** Gives a scanner both ends of a log and, of its middle, only the lines from each possible error on. */
export function skim(lines: readonly string[], scanner: Scanner): void {
  const isLong = lines.length > 2 * END_LINES + MAX_MIDDLE_LINES;
  let allowance = MAX_MIDDLE_LINES;
  let lastWanted = 0;
  lines.forEach((line, index) => {
    if (!isLong || index < END_LINES || index >= lines.length - END_LINES) scanner.push(line);
    else if (allowance === 0) scanner.skip('unsearched');
    else {
      if (MAY_FAIL.test(line)) lastWanted = index + LINES_AFTER;
      if (index > lastWanted) scanner.skip('other');
      else {
        allowance--;
        scanner.push(line);
      }
    }
  });
}
