import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var i=["Order","Invoice","Customer","Shipment","Refund","Coupon","Product","Review"],s=(t,e=t.toLowerCase())=>`export class ${t}Store {
  constructor(private readonly db: Database) {}

  async find(id: string): Promise<${t} | undefined> {
    const cached = await this.db.cache.get(\`${e}:\${id}\`);
    if (cached) {
      this.db.metrics.increment('${e}.cache.hit');
      return JSON.parse(cached) as ${t};
    }
    this.db.metrics.increment('${e}.cache.miss');
    const [row] = await this.db.query('SELECT * FROM ${e}s WHERE id = $1 AND deleted_at IS NULL', [id]);
    if (!row) {
      return undefined;
    }
    const ${e} = { ...row.body, id: row.id, version: row.version } as ${t};
    await this.db.cache.set(\`${e}:\${id}\`, JSON.stringify(${e}), { ttlSeconds: 300 });
    return ${e};
  }

  async save(${e}: ${t}): Promise<${t}> {
    if (!${e}.accountId) {
      throw new Error(\`${t} \${${e}.id} belongs to no account\`);
    }
    const saved = await this.db.transaction(async (tx) => {
      const [current] = await tx.query('SELECT version FROM ${e}s WHERE id = $1 FOR UPDATE', [${e}.id]);
      if (current && current.version !== ${e}.version) {
        throw new Error(\`${t} \${${e}.id} was changed by someone else\`);
      }
      const next = { ...${e}, version: ${e}.version + 1, updatedAt: new Date() };
      await tx.query(
        'INSERT INTO ${e}s (id, version, body) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET version = $2, body = $3',
        [next.id, next.version, JSON.stringify(next)],
      );
      await tx.query('INSERT INTO outbox (topic, payload) VALUES ($1, $2)', ['${e}.saved', next.id]);
      return next;
    });
    await this.db.cache.delete(\`${e}:\${saved.id}\`);
    return saved;
  }

  async page(accountId: string, after = '', size = 50): Promise<Page<${t}>> {
    if (size < 1 || size > 500) {
      throw new RangeError(\`A page holds 1 to 500 ${e}s, not \${size}\`);
    }
    const rows = await this.db.query(
      'SELECT * FROM ${e}s WHERE account_id = $1 AND id > $2 AND deleted_at IS NULL ORDER BY id LIMIT $3',
      [accountId, after, size + 1],
    );
    const items = rows.slice(0, size).map((row) => ({ ...row.body, id: row.id, version: row.version }) as ${t});
    this.db.metrics.observe('${e}.page.size', items.length);
    if (rows.length <= size) {
      return { items };
    }
    return { items, next: items[items.length - 1].id };
  }
}
`,r=`// A sample made by \`shunt demo\`. Delete it when you are done.
// @ts-nocheck
import type { Database, Page } from './database';
import type { ${i.join(", ")} } from './model';

${i.map(t=>s(t)).join(`
`)}`;export{r as a};
