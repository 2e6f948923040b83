/** A word as a POSIX shell takes it literally, in quotes only where it needs them. */
export const quote = (word: string): string =>
  /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
