import { resolve } from 'node:path';
import { build } from 'esbuild';

/**
 * The bundles in `scripts/lib/`, and their sources. Node spends over a millisecond on each
 * file it loads, so a call loads few: one for the hooks or the CLI, and one for each heavy library that it needs.
 * Source reaches these only by `await import()`.
 */
const LIBRARIES = {
  answer: 'src/hosts/answer.ts',
  cli: 'src/cli/main.ts',
  anthropic: 'src/worker/anthropic.ts',
  markdown: 'src/formats/map/markdown-outline.ts',
  secrets: 'src/levers/delegate/secret-scan.ts',
  table: 'src/formats/map/table.ts',
};

/**
 * Large packages that only some calls use. Each is a file of its own, which a bundle requires when it first needs it.
 * Inside the bundle, V8 would scan them on every start.
 */
const PACKAGES = ['unbash', 'smol-toml'];

const common = {
  bundle: true,
  target: 'node20',
  write: false,
  metafile: true,
  legalComments: 'none',
  logLevel: 'error',
};

/** Leaves imports of the libraries' sources as imports of their bundles, which lie in `folder`. */
const librariesIn = (folder) => ({
  name: 'libraries',
  setup(plugin) {
    plugin.onResolve({ filter: new RegExp(`^(${PACKAGES.join('|')})$`) }, ({ path }) => ({
      path: `${folder}/${path}.cjs`,
      external: true,
    }));
    plugin.onResolve({ filter: /\.ts$/ }, ({ path, resolveDir, kind }) => {
      const name = Object.keys(LIBRARIES).find((each) => resolve(LIBRARIES[each]) === resolve(resolveDir, path));
      return name && kind === 'dynamic-import' ? { path: `${folder}/${name}.mjs`, external: true } : undefined;
    });
  },
});

async function exportsOf(source) {
  const { metafile } = await build({ ...common, bundle: false, format: 'esm', entryPoints: [source] });
  return Object.values(metafile.outputs)[0].exports;
}

/**
 * As a function inside the module, a bundle takes Node's own modules by `require` when it first needs them.
 * With `import`, every one of them would be loaded on every call.
 */
async function forNode(source, outfile, libraryFolder) {
  const names = await exportsOf(source);
  return build({
    ...common,
    entryPoints: [source],
    outfile,
    platform: 'node',
    format: 'iife',
    minify: true,
    lineLimit: 200,
    plugins: [librariesIn(libraryFolder)],
    define: { 'import.meta.url': 'bundleUrl' },
    banner: {
      js: "import{createRequire}from'node:module';const bundleUrl=import.meta.url,require=createRequire(bundleUrl);",
    },
    ...(names.length > 0 && { globalName: 'bundle', footer: { js: `export const{${names}}=bundle;` } }),
  });
}

const forPackage = (name) =>
  build({
    ...common,
    stdin: { contents: `export * from '${name}';`, resolveDir: '.' },
    outfile: `scripts/lib/${name}.cjs`,
    platform: 'node',
    format: 'cjs',
    minify: true,
    lineLimit: 200,
  });

/** Bundles the plugin in memory, and gives esbuild's results. */
export const bundle = () =>
  Promise.all([
    // The host checks a module by reading it, so it stays legible.
    build({
      ...common,
      platform: 'neutral',
      entryPoints: ['src/hosts/claude/module/register.ts'],
      outfile: 'hooks/module.mjs',
    }),
    forNode('src/hosts/hook.ts', 'hooks/hook.mjs', '../scripts/lib'),
    forNode('src/cli/shunt.ts', 'scripts/shunt.mjs', './lib'),
    ...Object.entries(LIBRARIES).map(([name, source]) => forNode(source, `scripts/lib/${name}.mjs`, '.')),
    ...PACKAGES.map(forPackage),
  ]);
