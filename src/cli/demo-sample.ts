const ENTITIES = ['Order', 'Invoice', 'Customer', 'Shipment', 'Refund', 'Coupon', 'Product', 'Review'];

const storeOf = (type: string, name = type.toLowerCase()): string => `export class ${type}Store {
  constructor(private readonly db: Database) {}

  async find(id: string): Promise<${type} | undefined> {
    const cached = await this.db.cache.get(\`${name}:\${id}\`);
    if (cached) {
      this.db.metrics.increment('${name}.cache.hit');
      return JSON.parse(cached) as ${type};
    }
    this.db.metrics.increment('${name}.cache.miss');
    const [row] = await this.db.query('SELECT * FROM ${name}s WHERE id = $1 AND deleted_at IS NULL', [id]);
    if (!row) {
      return undefined;
    }
    const ${name} = { ...row.body, id: row.id, version: row.version } as ${type};
    await this.db.cache.set(\`${name}:\${id}\`, JSON.stringify(${name}), { ttlSeconds: 300 });
    return ${name};
  }

  async save(${name}: ${type}): Promise<${type}> {
    if (!${name}.accountId) {
      throw new Error(\`${type} \${${name}.id} belongs to no account\`);
    }
    const saved = await this.db.transaction(async (tx) => {
      const [current] = await tx.query('SELECT version FROM ${name}s WHERE id = $1 FOR UPDATE', [${name}.id]);
      if (current && current.version !== ${name}.version) {
        throw new Error(\`${type} \${${name}.id} was changed by someone else\`);
      }
      const next = { ...${name}, version: ${name}.version + 1, updatedAt: new Date() };
      await tx.query(
        'INSERT INTO ${name}s (id, version, body) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET version = $2, body = $3',
        [next.id, next.version, JSON.stringify(next)],
      );
      await tx.query('INSERT INTO outbox (topic, payload) VALUES ($1, $2)', ['${name}.saved', next.id]);
      return next;
    });
    await this.db.cache.delete(\`${name}:\${saved.id}\`);
    return saved;
  }

  async page(accountId: string, after = '', size = 50): Promise<Page<${type}>> {
    if (size < 1 || size > 500) {
      throw new RangeError(\`A page holds 1 to 500 ${name}s, not \${size}\`);
    }
    const rows = await this.db.query(
      'SELECT * FROM ${name}s WHERE account_id = $1 AND id > $2 AND deleted_at IS NULL ORDER BY id LIMIT $3',
      [accountId, after, size + 1],
    );
    const items = rows.slice(0, size).map((row) => ({ ...row.body, id: row.id, version: row.version }) as ${type});
    this.db.metrics.observe('${name}.page.size', items.length);
    if (rows.length <= size) {
      return { items };
    }
    return { items, next: items[items.length - 1].id };
  }
}
`;

/** The file that `shunt demo` leaves to be Read. */
export const DEMO_SAMPLE = `// A sample made by \`shunt demo\`. Delete it when you are done.
// @ts-nocheck
import type { Database, Page } from './database';
import type { ${ENTITIES.join(', ')} } from './model';

${ENTITIES.map((type) => storeOf(type)).join('\n')}`;
