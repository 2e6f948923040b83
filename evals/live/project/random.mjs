import { createHash } from 'node:crypto';

/** Choices that depend on the seed alone, so that both arms and every machine get the same project. */
export function seeded(seed) {
  let draws = 0;
  const bytes = () => createHash('sha512').update(`${seed}:${draws++}`).digest();
  const between = (least, most) => least + (bytes().readUInt32BE() % (most - least + 1));
  return {
    between,
    pick: (list) => list[between(0, list.length - 1)],
    hex: (length) => bytes().toString('hex').slice(0, length),
    base64: () => bytes().toString('base64'),
  };
}
