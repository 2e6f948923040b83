import { bar, columns, shareOf } from './style.ts';

/** A short run shows no bar. */
const QUIET_MS = 700;
const REDRAW_MS = 100;
const BAR_WIDTH = 30;

/** A bar on standard error, if that is a terminal. `end` wipes it. */
export function progress(title: string, total: number): { advance(by: number): void; end(): void } {
  let done = 0;
  let dueAtMs = performance.now() + QUIET_MS;
  const draw = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\u001b[K${text}`);
  return {
    advance(by) {
      done = Math.min(total, done + by);
      if (performance.now() < dueAtMs) return;
      dueAtMs = performance.now() + REDRAW_MS;
      draw(columns([0, -BAR_WIDTH, 4], [title, bar(done, total, BAR_WIDTH, false), shareOf(done, total)]));
    },
    end: () => void draw(''),
  };
}
