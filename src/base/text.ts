// Cutting, counting and wording text.

/** Splits text into lines as Read numbers them. A last newline starts no further line. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export const byteLength = (text: string): number => Buffer.byteLength(text);

/** The start of `text`, at most `maxLength` code units of it, never ending in half a character. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return text.slice(0, (text.codePointAt(maxLength - 1) ?? 0) > 0xffff ? maxLength - 1 : maxLength);
}

/** `1240` as `1,240`. `toLocaleString` would cost a hook some 20 ms to load its locale data. */
export const grouped = (value: number): string => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');

/** `counted(1240, 'line')` is `1,240 lines`. */
export const counted = (value: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(value)} ${value === 1 ? noun : plural}`;

/** Whether one version such as 2.1.358 is the other or later. */
export function isAtLeast(version: string, least: string): boolean {
  // A numeric `localeCompare` would load the locale data too.
  const padded = (text: string): string => text.replace(/\d+/g, (number) => number.padStart(10, '0'));
  return padded(version) >= padded(least);
}

/** Dollars and cents, or four places where that would show nothing. */
export function usd(value: number): string {
  const size = Math.abs(value);
  const [whole = '', part] = size.toFixed(size >= 0.00005 && size < 0.01 ? 4 : 2).split('.');
  return `${value <= -0.00005 ? '-' : ''}$${grouped(Number(whole))}.${part}`;
}

/** A word as a POSIX shell takes it literally, in quotes only where it needs them. */
export const quote = (word: string): string =>
  /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** At most `maxLength` code units, ending in `…` where the text is cut. */
export const shortened = (text: string, maxLength: number): string =>
  text.length > maxLength ? `${clip(text, maxLength - 1).trimEnd()}…` : text;

/** `a, b and c`. */
export const listed = (words: readonly string[]): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}` : words.join();

/** The line, counted from 1, that holds an offset. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** As git judges it. A stray NUL further on, as in a long log, leaves a file text. */
export const isBinary = (text: string): boolean => text.slice(0, 8_000).includes('\0');
