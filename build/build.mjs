// Writes the committed bundles, grammars and notices. With --check it writes nothing, and fails if any is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { bundle } from './bundles.mjs';
import { grammars } from './grammars.mjs';
import { notices, packageOf } from './notices.mjs';

const builds = await bundle();
const wanted = new Map(
  builds.flatMap(({ outputFiles }) =>
    outputFiles.map(({ path, contents }) => [relative('.', path), Buffer.from(contents)]),
  ),
);
const packages = builds.flatMap(({ metafile }) =>
  Object.keys(metafile.inputs).flatMap((input) => packageOf(input) ?? []),
);
for (const [name, file] of grammars) {
  wanted.set(join('scripts', 'grammars', `${name}.wasm.br`), readFileSync(join('node_modules', file)));
  packages.push(packageOf(`node_modules/${file}`));
}
wanted.set('NOTICES.md', Buffer.from(notices([...new Set(packages)])));

// Brotli's output differs between versions of Node, so grammars are compared unpacked.
const isPacked = (path) => path.endsWith('.br');
const contentOf = (path) => (isPacked(path) ? brotliDecompressSync(readFileSync(path)) : readFileSync(path));
const stale = [...wanted.keys()].filter((path) => !existsSync(path) || !contentOf(path).equals(wanted.get(path)));
const unwanted = ['lib', 'grammars']
  .map((name) => join('scripts', name))
  .flatMap((folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []))
  .filter((path) => !wanted.has(path));

if (process.argv.includes('--check')) {
  if (stale.length + unwanted.length > 0) {
    console.error(`Stale: ${[...stale, ...unwanted].join(', ')}\nRun \`pnpm bundle\` and commit the result.`);
    process.exit(1);
  }
} else {
  for (const path of unwanted) rmSync(path);
  for (const path of stale) {
    const content = wanted.get(path);
    mkdirSync(dirname(path), { recursive: true });
    const mode = content.subarray(0, 2).toString() === '#!' ? 0o755 : 0o644;
    writeFileSync(path, isPacked(path) ? brotliCompressSync(content) : content, { mode });
  }
}
