import type { Check } from './finding.ts';

export const checkWorker: Check = () => [];
