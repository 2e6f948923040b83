import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';

/** One of the WebAssembly files that `build/grammars.mjs` packs. */
export const readGrammar = (name: string): Uint8Array =>
  brotliDecompressSync(readFileSync(join(pluginRoot, 'scripts', 'grammars', `${name}.wasm.br`)), {
    chunkSize: 1 << 20,
  });

/** The installed plugin's folder. This file is two levels down both as source and in `scripts/lib/`. */
export const pluginRoot = fileURLToPath(new URL('../..', import.meta.url));

/** Ends each hook that `shunt install` adds, which is how shunt knows it for its own. */
export const INSTALL_MARK = '# added by shunt install';

export const cliPath = join(pluginRoot, 'scripts', 'shunt.mjs');
