import type { Check } from './finding.ts';

export const checkCodex: Check = () => [];
