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
