import { grouped } from '../condense/text.ts';

/** Dollars and cents, or four places where that would show nothing. */
export function usd(value: number): string {
  const size = Math.abs(value);
  const [whole = '', part] = size.toFixed(size >= 0.00005 && size < 0.01 ? 4 : 2).split('.');
  return `${value <= -0.00005 ? '-' : ''}$${grouped(Number(whole))}.${part}`;
}
