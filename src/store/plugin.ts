import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The installed plugin's folder. This file is two levels down both as source and in `scripts/lib/`. */
export const pluginRoot = fileURLToPath(new URL('../..', import.meta.url));

export const cliPath = join(pluginRoot, 'scripts', 'shunt.mjs');
