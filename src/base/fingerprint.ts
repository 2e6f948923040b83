// Hashes text.
import { createHash } from 'node:crypto';

/** A short stand-in for text, so that the state folder can recognise content without holding it. */
export const fingerprint = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);
