import { build } from 'esbuild';

const common = {
  bundle: true,
  format: 'esm',
  target: 'node20',
  write: false,
  metafile: true,
  outdir: '.',
  outExtension: { '.js': '.mjs' },
  legalComments: 'none',
  logLevel: 'error',
};

const forNode = {
  ...common,
  platform: 'node',
  minify: true,
  lineLimit: 200,
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
};

/** Keeps the hook script small: it loads the rest only for a call that needs a decision. */
const answerApart = {
  name: 'answer-apart',
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/answer\.ts$/ }, () => ({ path: '../scripts/lib/answer.mjs', external: true }));
  },
};

/** Bundles the plugin in memory, and gives esbuild's results. */
export const bundle = () =>
  Promise.all([
    // The host checks a module by reading it, so it stays legible.
    build({ ...common, platform: 'neutral', entryPoints: { 'hooks/module': 'src/hosts/module/register.ts' } }),
    build({ ...forNode, plugins: [answerApart], entryPoints: { 'hooks/hook': 'src/hosts/hook.ts' } }),
    build({
      ...forNode,
      splitting: true,
      chunkNames: 'scripts/lib/[name]-[hash]',
      entryPoints: { 'scripts/shunt': 'src/cli/shunt.ts', 'scripts/lib/answer': 'src/hosts/answer.ts' },
    }),
  ]);
