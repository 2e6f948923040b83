import { seeded } from './random.mjs';
import { json, MANIFEST } from './service.mjs';

const SCOPES = {
  '@depot/http': 'server router cookies cors body-parser static etag compress',
  '@depot/sql': 'client pool protocol types cursor migrate',
  '@depot/log': 'core pretty redact rotate',
  '@depot/pdf': 'writer fonts layout images barcode',
  '@depot/mail': 'smtp mime templates dkim',
  '@depot/queue': 'worker cron backoff metrics',
  '@depot/money': 'format rates iban',
};

/** A manifest and lockfile, before or after an update of every package. The first of each family is a direct dependency. */
export function dependencies(isUpdated) {
  const direct = {};
  const packages = {};
  for (const [scope, parts] of Object.entries(SCOPES)) {
    for (const [index, part] of parts.split(' ').entries()) {
      const name = `${scope}-${part}`;
      const random = seeded(name);
      const [major, minor] = [random.between(1, 9), random.between(0, 20)];
      const version = `${major}.${isUpdated ? minor + random.between(1, 3) : minor}.${random.between(0, 9)}`;
      if (index === 0) direct[name] = `^${version}`;
      packages[`node_modules/${name}`] = {
        version,
        resolved: `https://packages.example.com/${name}/-/${name.split('/')[1]}-${version}.tgz`,
        integrity: `sha512-${random.base64()}`,
        license: seeded(scope).pick(['MIT', 'ISC', 'Apache-2.0']),
        engines: { node: '>=18' },
      };
    }
  }
  const { name, version } = MANIFEST;
  return {
    'package.json': json({ ...MANIFEST, dependencies: direct }),
    'package-lock.json': json({
      name,
      version,
      lockfileVersion: 3,
      requires: true,
      packages: { '': { name, version, dependencies: direct }, ...packages },
    }),
  };
}
