import type { Check } from './finding.ts';

export const checkShed: Check = () => [];
