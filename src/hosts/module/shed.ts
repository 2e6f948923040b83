import type { On } from './host.ts';

export function registerShed(_on: On): void {
  // Not built yet.
}
