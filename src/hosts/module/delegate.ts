import type { On } from './host.ts';

export function registerDelegate(_on: On): void {
  // Not built yet.
}
