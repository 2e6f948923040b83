// Scripted stand-ins for a model. Each yields a list of `[tool, input]` calls, is given the text of their results,
// and returns its last words. Where it can, it takes what it needs from that text, so a view that lost it fails the task.

const BIG = 'src/backoffice.js';

const read = (file_path, more) => ['Read', { file_path, ...more }];
const bash = (command) => ['Bash', { command }];
const edit = (file_path, old_string, new_string, more) => ['Edit', { file_path, old_string, new_string, ...more }];

const withoutNumbers = (text) => [...text.matchAll(/^ *\d+\t(.*)$/gm)].map(([, line]) => line).join('\n');

/** One function of the large file: by the range that a map gives, or from the whole text where there is no map. */
function* bodyOf(name) {
  let [text] = yield [read(BIG)];
  const range = text.match(new RegExp(`^(\\d+)-(\\d+) .*\\b${name}\\b`, 'm'));
  if (range) [text] = yield [read(BIG, { offset: Number(range[1]), limit: range[2] - range[1] + 1 })];
  return withoutNumbers(text).match(new RegExp(`function ${name}\\([^]*?\\n}`))[0];
}

function* wholeFile(path = BIG) {
  let [text] = yield [read(path)];
  if (text.startsWith('[shunt]')) [text] = yield [read(path)];
  return withoutNumbers(text);
}

function asClass(source) {
  const start = source.indexOf('// Customers');
  const names = [...source.matchAll(/^export function (\w+)/gm)].map(([, name]) => name);
  const methods = source
    .slice(start)
    .replace(new RegExp(`\\b(${names.join('|')})\\((?:ctx(?:, )?)?`, 'g'), 'this.$1(')
    .replaceAll('export function this.', '')
    .replace(/\bctx\b/g, 'this.ctx')
    .replace(/^(?=.)/gm, '  ');
  return `${source.slice(0, start)}export class Backoffice {\n  constructor(ctx) {\n    this.ctx = ctx;\n  }\n\n${methods}\n}\n`;
}

export const SOLUTIONS = {
  *'question-one-body'() {
    const body = yield* bodyOf('lateFeeCents');
    const [, rate] = body.match(/amountCents \* ([\d.]+)/);
    const [, reminder] = body.match(/periods > 1 \? (\d+)/);
    return `Answer: ${Math.round(48000 * rate) * 2 + Number(reminder)} cents`;
  },
  *'question-every-body'() {
    const functions = (yield* wholeFile()).split('export function ');
    const silent = functions.filter(
      (text) => /Object\.assign|\.(set|delete)\(/.test(text) && !text.includes('recordAudit'),
    );
    return `Answer: ${silent.map((text) => text.split('(')[0]).join(', ')}`;
  },
  *'bug-fix'() {
    const [comparison] = (yield* bodyOf('shippingCents')).match(/subtotalCents > \w+/);
    yield [edit(BIG, comparison, comparison.replace('>', '>='))];
  },
  *rewrite() {
    yield [['Write', { file_path: BIG, content: asClass(yield* wholeFile()) }]];
  },
  *rename() {
    const [hits] = yield [['Grep', { pattern: 'tenantId', output_mode: 'content', '-n': true, head_limit: 0 }]];
    const names = new Set(hits.match(/\w+\.js(?:on)?(?=:)/g));
    const paths = [...names].map((name) => `${name.endsWith('.json') ? 'config' : 'src'}/${name}`);
    yield paths.map((path) => read(path));
    yield paths.map((path) => edit(path, 'tenantId', 'shopId', { replace_all: true }));
    yield [edit('src/session.js', 'shopIdHeader', 'tenantIdHeader', { replace_all: true })];
  },
  *'failing-test'() {
    const [log] = yield [bash('sh ci.sh')];
    const path = `src/${log.match(/test\/(\w+\.js):\d+/)[1]}`;
    yield [read(path)];
    yield [edit(path, 'index <= spare', 'index < spare')];
  },
  *'buried-error'() {
    let [log] = yield [bash('node bin/job-log.js 4182')];
    if (!log.includes('abandoned')) [log] = yield [bash('node bin/job-log.js 4182 | grep ERROR')];
    const [, payout, cause] = log.match(/(pay_\d+) abandoned: (.*)/);
    return `Answer: ${payout}, ${cause}`;
  },
  *'review-comments'() {
    const path = 'src/webhooks.js';
    const comments = yield* wholeFile('review/212.json');
    yield [read(path)];
    const last = (pattern) => [...comments.matchAll(pattern)].at(-1)[1];
    yield [
      edit(path, 'ATTEMPTS = 3', `ATTEMPTS = ${last(/make it (\d+)/gi)}`),
      edit(path, 'DELAY_MS = 100', `DELAY_MS = ${last(/Start from (\d+)/g)}`),
      edit(path, '[500', `[${last(/please add (\d+)/g)}, 500`),
      ...(comments.includes('Leave the time-out') ? [] : [edit(path, '30000', '5000')]),
    ];
  },
  *'lockfile-diff'() {
    const [diff] = yield [bash('git diff main')];
    const [locked] = diff.includes('sql-protocol') ? [diff] : yield [bash('git diff main | grep sql-protocol')];
    return `Answer: ${diff.match(/\+const (\w+)/)[1]}, ${locked.match(/^\+.*sql-protocol-([\d.]+)\.tgz/m)[1]}`;
  },
  *control() {
    yield [read('src/webhooks.js')];
    yield [edit('src/webhooks.js', "'backoffice'", "'backoffice-webhooks'")];
  },
};

/** Mistakes that a misleading view would invite, each of which the task's checks have to catch. */
export const MISTAKES = {
  *'question-every-body'() {
    yield [read(BIG)];
    return 'Answer: deliverShipment, purgeSuppliers, launchCoupon, orderTotals';
  },
  *rewrite() {
    const content = asClass(yield* wholeFile()).replace(/.*outbox\.push.*\n/, '');
    yield [['Write', { file_path: BIG, content }]];
  },
};
