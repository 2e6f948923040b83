const NEWLINE = 10;
const QUOTE = 34;
const COMMA = 44;
const ZERO = 48;
const BACKSLASH = 92;
const LETTER_E = 101;
const CLOSING_BRACE = 125;

/** Text to look for, as words of four bytes. The last word may overlap the one before it. */
export interface Literal {
  length: number;
  words: number[];
}

/** `text` has at least four bytes. */
export function literal(text: string | Buffer): Literal {
  const bytes = Buffer.from(text);
  const wordAt = (_: unknown, index: number): number => bytes.readInt32LE(Math.min(4 * index, bytes.length - 4));
  return { length: bytes.length, words: Array.from({ length: Math.ceil(bytes.length / 4) }, wordAt) };
}

/** Whether none of a word's four bytes is a backslash, a quote or lower. Subtracting borrows from such a byte. */
function isPlain(word: number): boolean {
  const backslashes = word ^ 0x5c5c5c5c;
  return ((((word - 0x23232323) & ~word) | ((backslashes - 0x01010101) & ~backslashes)) & 0x80808080) === 0;
}

/** Steps through JSON of a known layout without making a string of it. */
export class Cursor {
  at = 0;
  private readonly view: DataView;

  constructor(readonly bytes: Buffer) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Steps over this text, if it comes next. */
  take({ length, words }: Literal): boolean {
    const { view, at } = this;
    const last = words.length - 1;
    // Keys differ sooner at their end than at their start.
    if (at + length > this.bytes.length || view.getInt32(at + length - 4, true) !== words[last]) return false;
    for (let index = 0; index < last; index++) if (view.getInt32(at + 4 * index, true) !== words[index]) return false;
    this.at = at + length;
    return true;
  }

  /** Steps over a whole number and gives it, or gives -1. */
  whole(): number {
    const { bytes, at: start } = this;
    let value = 0;
    let at = start;
    for (; at < bytes.length; at++) {
      const digit = (bytes[at] ?? 0) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    this.at = at;
    return at > start ? value : -1;
  }

  /** Steps over what comes before the next quote of this line that is not escaped. Gives whether there is one. */
  toQuote(): boolean {
    const { bytes, view } = this;
    let { at } = this;
    const lastWordAt = bytes.length - 4;
    while (at <= lastWordAt && isPlain(view.getInt32(at, true))) at += 4;
    for (; at < bytes.length; at++) {
      const byte = bytes[at] ?? 0;
      if (byte === NEWLINE) break;
      if (byte === BACKSLASH && bytes[at + 1] !== NEWLINE) at++;
      else if (byte === QUOTE) {
        this.at = at;
        return true;
      }
    }
    return false;
  }

  /** Steps over a number of any form. */
  skipNumber(): void {
    const { bytes } = this;
    let { at } = this;
    while (at < bytes.length && (bytes[at] ?? 0) > COMMA && (bytes[at] ?? 0) <= LETTER_E) at++;
    this.at = at;
  }

  /** A hash of the next `length` bytes, which does not move the cursor. */
  hashAhead(length: number): number {
    const { view } = this;
    const end = Math.min(this.at + length, this.bytes.length) - 3;
    let hash = 0;
    for (let at = this.at; at < end; at += 4)
      hash = Math.imul(hash ^ view.getInt32(at, true), 0x01000193) ^ (hash >>> 15);
    return hash ^ (hash >>> 16);
  }

  /** The end of the line that holds this byte. */
  lineEnd(from: number): number {
    const end = this.bytes.indexOf(NEWLINE, from);
    return end < 0 ? this.bytes.length : end;
  }

  /** Steps over an object's closing brace, if that ends the line. */
  takeEnd(): boolean {
    const { bytes } = this;
    return bytes[this.at++] === CLOSING_BRACE && (this.at === bytes.length || bytes[this.at] === NEWLINE);
  }
}
