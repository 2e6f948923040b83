// Fails if a folder of src/ imports from one that comes after it.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

/** Each folder imports only from those before it. docs/contributing.md says what each is for. */
const LAYERS = [
  'base',
  'config',
  'cost',
  'shell',
  'conversation',
  'transcript',
  'formats',
  'ledger',
  'worker',
  'levers/guard',
  'levers/condense',
  'levers/delegate',
  'levers/redirect',
  'levers/shed',
  'levers/lean',
  'engine',
  'report',
  'hosts/claude',
  'hosts/codex',
  'hosts',
  'cli',
];

const layerOf = (path) => LAYERS.findIndex((layer) => path.replaceAll(sep, '/').startsWith(`${layer}/`));

const faults = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) => {
    if (layerOf(file) < 0) return `src/${file} is in no layer.`;
    const imports = [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g)];
    return imports
      .map(([, path]) => join(dirname(file), path))
      .filter((target) => layerOf(target) > layerOf(file))
      .map((target) => `src/${file} imports src/${target}, which comes after it.`);
  });

if (faults.length > 0) {
  console.error(`${faults.join('\n')}\nThe order is in build/layers.mjs.`);
  process.exit(1);
}
