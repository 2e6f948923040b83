const STEPS = 17;

/** A TypeScript file of `count` functions of 20 lines each. `step7` starts at line 141 and holds `note-7-0`. */
export function bigSource(count = 100) {
  const body = (n) => Array.from({ length: STEPS - 1 }, (_, i) => `  sum = mix(sum, 'note-${n}-${i}');`);
  const declaration = (n) => [`export function step${n}(sum: number): number {`, ...body(n), '  return sum;', '}', ''];
  return `${Array.from({ length: count }, (_, n) => declaration(n).join('\n')).join('\n')}`;
}

/** Lines of `ok step N`, with `odd` in the middle. */
export function noise(count = 4000, odd = undefined) {
  const lines = Array.from({ length: count }, (_, i) => `ok step ${i + 1}`);
  if (odd) lines.splice(count / 2, 0, odd);
  return `${lines.join('\n')}\n`;
}
