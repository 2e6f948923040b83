import { capital } from './entities.mjs';
import { seeded } from './random.mjs';

const validate = ({ name, Name, fields }) => `export function validate${Name}(input) {
  const problems = [];
${fields.map(({ key, isWrong, rule }) => `  if (${isWrong(`input.${key}`)}) {\n    problems.push('${key} ${rule}');\n  }`).join('\n')}
  if (problems.length > 0) throw new ServiceError(422, \`Invalid ${name}: \${problems.join('; ')}\`);
}`;

const create = ({ name, Name, table, fields, states }) => `export function create${Name}(ctx, input) {
  validate${Name}(input);
  const ${name} = {
    id: ctx.nextId('${name.slice(0, 3)}'),
    tenantId: ctx.user.tenantId,
${fields.map(({ key, type }) => `    ${key}: input.${key}${{ text: '.trim()', email: '.toLowerCase()' }[type] ?? ''},`).join('\n')}
    status: '${states[0]}',
    updatedAt: ctx.now(),
  };
  ctx.table('${table}').set(${name}.id, ${name});
  recordAudit(ctx, { tenantId: ${name}.tenantId, action: '${name}.created', subject: ${name}.id });
  return ${name};
}`;

const get = ({ name, Name, table }) => `export function get${Name}(ctx, id) {
  const ${name} = ctx.table('${table}').get(id);
  if (!${name} || ${name}.tenantId !== ctx.user.tenantId) throw new ServiceError(404, \`No ${name} \${id}\`);
  return ${name};
}`;

const FILTERS = {
  text: (key) => `if (query.search) rows = rows.filter((row) => row.${key}.toLowerCase().includes(query.search));`,
  email: (key) => `if (query.domain) rows = rows.filter((row) => row.${key}.endsWith(\`@\${query.domain}\`));`,
  cents: (key) => `if (query.minCents) rows = rows.filter((row) => row.${key} >= query.minCents);`,
  count: (key) => `if (query.largestFirst) rows.sort((a, b) => b.${key} - a.${key});`,
  date: (key) => `if (query.before) rows = rows.filter((row) => row.${key} < query.before);`,
  code: (key) => `if (query.${key}) rows = rows.filter((row) => row.${key} === query.${key});`,
};

const list = ({ Name, table, fields }, random) => `export function list${Name}s(ctx, query = {}) {
  let rows = [...ctx.table('${table}').values()].filter((row) => row.tenantId === ctx.user.tenantId);
${fields.map(({ key, type }) => `  ${FILTERS[type](key)}`).join('\n')}
  const { offset = 0, limit = ${random.pick([20, 25, 50, 100])} } = query;
  return { total: rows.length, rows: rows.slice(offset, offset + limit) };
}`;

function move({ name, Name }, { verb, from, to }, random) {
  const role = random.pick(['manager', 'clerk', undefined]);
  return [
    `export function ${verb}${Name}(ctx, id) {`,
    role &&
      `  if (!ctx.user.roles.includes('${role}')) throw new ServiceError(403, 'Only a ${role} may ${verb} ${name}s');`,
    `  const ${name} = get${Name}(ctx, id);`,
    random.pick([
      `  // Clients retry, so a second call is not an error.\n  if (${name}.status === '${to}') return ${name};`,
      '',
    ]),
    `  if (${name}.status !== '${from}') {\n    throw new ServiceError(409, \`Cannot ${verb} ${name} \${id}: it is \${${name}.status}\`);\n  }`,
    `  Object.assign(${name}, { status: '${to}', ${to}By: ctx.user.id, updatedAt: ctx.now() });`,
    `  recordAudit(ctx, { tenantId: ${name}.tenantId, action: '${name}.${to}', subject: id });`,
    random.pick([`  ctx.outbox.push({ topic: '${name}.${to}', tenantId: ${name}.tenantId, id });`, '']),
    `  return ${name};\n}`,
  ]
    .filter(Boolean)
    .join('\n');
}

const totals = ({ name, Name, table }, { key }) => `/** Sums ${key} for each status, for the dashboard. */
export function ${name}Totals(ctx) {
  const totals = {};
  for (const row of list${Name}s(ctx, { limit: ctx.table('${table}').size }).rows) {
    totals[row.status] = (totals[row.status] ?? 0) + row.${key};
  }
  return totals;
}`;

const purge = ({ name, table, states }, random) => `export function purge${capital(table)}(ctx, tenantId) {
  const cutoff = ctx.now() - ${random.pick([90, 180, 365, 730])} * DAY_MS;
  for (const [id, row] of ctx.table('${table}')) {
    if (row.tenantId !== tenantId || row.status !== '${states.at(-1)}' || row.updatedAt > cutoff) continue;
    ctx.table('${table}').delete(id);
    recordAudit(ctx, { tenantId, action: '${name}.purged', subject: id });
  }
}`;

/** The source of one entity's functions. Its fields, its life cycle and its seed decide which it has and what they check. */
export function operations(entity) {
  const random = seeded(entity.name);
  const money = entity.fields.find(({ type }) => type === 'cents');
  return [
    ...[validate, create, get, list].map((write) => write(entity, random)),
    ...entity.moves.map((step) => move(entity, step, random)),
    money ? totals(entity, money) : purge(entity, random),
  ].join('\n\n');
}
