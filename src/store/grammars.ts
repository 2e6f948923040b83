import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { pluginRoot } from './plugin.ts';

/** One of the WebAssembly files that `build/grammars.mjs` packs. */
export const readGrammar = (name: string): Uint8Array =>
  brotliDecompressSync(readFileSync(join(pluginRoot, 'scripts', 'grammars', `${name}.wasm.br`)), {
    chunkSize: 1 << 20,
  });
