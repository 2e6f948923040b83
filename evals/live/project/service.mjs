import { ENTITIES } from './entities.mjs';
import { operations } from './operations.mjs';
import { PRICING, PRICING_CONSTANTS } from './pricing.mjs';

export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const MANIFEST = { name: 'backoffice', version: '3.8.1', private: true, type: 'module' };

/** The files that every task's project has. */
export const BASE = {
  'package.json': json(MANIFEST),
  'README.md': `# backoffice

Orders, billing and stock for wholesale shops. Amounts are whole cents.

- Shipping is free for orders of 50.00 or more, bulky parcels aside.
- Orders above 2,500.00 need approval.
- Every change to a stored record goes into the audit trail.
`,
  'src/core.js': `export const DAY_MS = 24 * 60 * 60 * 1000;

export class ServiceError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export function createContext(user, now = Date.now) {
  const tables = new Map();
  let serial = 0;
  const table = (name) => tables.get(name) ?? tables.set(name, new Map()).get(name);
  return { user, now, table, audit: [], outbox: [], nextId: (prefix) => \`\${prefix}_\${++serial}\` };
}

export function recordAudit(ctx, { tenantId, action, subject }) {
  ctx.audit.push({ tenantId, action, subject, by: ctx.user.id, at: ctx.now() });
}
`,
  'src/webhooks.js': `const MAX_ATTEMPTS = 3;
const BASE_DELAY_MS = 100;
const TIMEOUT_MS = 30000;
const RETRY_STATUSES = [500, 502, 503];
const USER_AGENT = 'backoffice';

export async function deliver(url, event, send, sleep) {
  for (let attempt = 1; ; attempt++) {
    const response = await send(url, {
      headers: { 'user-agent': USER_AGENT },
      body: JSON.stringify(event),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!RETRY_STATUSES.includes(response.status) || attempt === MAX_ATTEMPTS) return response;
    await sleep(BASE_DELAY_MS * 2 ** attempt);
  }
}
`,
};

const imports = (body) =>
  `import { ${body.includes('DAY_MS') ? 'DAY_MS, ' : ''}recordAudit, ServiceError } from './core.js';`;

/** The service as one file that has grown too long, with the pricing rules in its middle. */
export function oneFile(entityCount) {
  const sections = ENTITIES.slice(0, entityCount).map((entity) => `// ${entity.Name}s\n\n${operations(entity)}`);
  const body = sections.toSpliced(3, 0, `// Pricing\n\n${PRICING}`).join('\n\n');
  return `${imports(body)}\n\n${PRICING_CONSTANTS}\n\n${body}\n`;
}

/** The same service with a module for each entity. */
export function modules() {
  const files = ENTITIES.map((entity) => {
    const body = operations(entity);
    return [`src/${entity.table}.js`, `${imports(body)}\n\n${body}\n`];
  });
  return { ...Object.fromEntries(files), 'src/pricing.js': `${PRICING_CONSTANTS}\n\n${PRICING}\n` };
}
