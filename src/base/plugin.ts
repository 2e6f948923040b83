// Where the installed plugin is, and the grammars that ship in it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';

/** The installed plugin's folder. This file is two levels down both as source and in `scripts/lib/`. */
export const pluginRoot = fileURLToPath(new URL('../..', import.meta.url));

/** Ends each hook that `shunt install` adds, which is how shunt knows it for its own. */
export const INSTALL_MARK = '# added by shunt install';

export const cliPath = join(pluginRoot, 'scripts', 'shunt.mjs');

/** Holds the largest grammar, so that unpacking never waits for the main thread to take a piece. */
const CHUNK_BYTES = 8 << 20;

/** One of the WebAssembly files that `build/grammars.mjs` lists, unpacked on another thread. */
export const readGrammar = (name: string): Promise<Uint8Array> =>
  promisify(brotliDecompress)(readFileSync(join(pluginRoot, 'scripts', 'grammars', `${name}.wasm.br`)), {
    chunkSize: CHUNK_BYTES,
  });
