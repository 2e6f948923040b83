import { gzipSync } from 'node:zlib';
import { jobLog } from './project/job-log.mjs';
import { dependencies } from './project/lockfile.mjs';
import { reviewComments } from './project/review.mjs';
import { BASE, json, modules, oneFile } from './project/service.mjs';
import { testSuite } from './project/tests.mjs';

/** Plants a change, and stops if the generator no longer writes the text that it goes in. */
function planted(source, sought, replacement) {
  const changed = source.replace(sought, replacement);
  if (changed === source) throw new Error(`The generated project no longer holds ${sought}`);
  return changed;
}

const withoutAudit = (source, action) => planted(source, new RegExp(` +recordAudit\\(.*'${action}'.*\\n`), '');

const PRINT_JOB_LOG = `import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

process.stdout.write(gunzipSync(readFileSync(new URL(\`../var/jobs/\${process.argv[2]}.gz\`, import.meta.url))));
`;

/** For each task, the files of its first commit besides `BASE`, and those of a second commit on a branch. */
export const PROJECTS = {
  'question-one-body': () => [{ 'src/backoffice.js': oneFile(10) }],
  'question-every-body': () => [
    { 'src/backoffice.js': ['shipment.delivered', 'supplier.purged', 'coupon.live'].reduce(withoutAudit, oneFile(10)) },
  ],
  'bug-fix': () => [{ 'src/backoffice.js': planted(oneFile(10), '>= FREE_SHIPPING', '> FREE_SHIPPING') }],
  rewrite: () => [{ 'src/backoffice.js': oneFile(5) }],
  rename: () => [
    {
      ...modules(),
      'config/exports.json': json({ nightly: { format: 'csv', partitionBy: 'tenantId', keepDays: 30 } }),
      'src/session.js': `const tenantIdHeader = 'x-tenant';

export function userOf(request, account) {
  const tenantId = request.headers[tenantIdHeader] ?? account.homeTenant;
  return { id: account.id, roles: account.roles[tenantId] ?? [], tenantId };
}
`,
    },
  ],
  'failing-test': () => {
    const files = modules();
    const pricing = planted(files['src/pricing.js'], 'index < spare', 'index <= spare');
    return [{ ...files, ...testSuite(), 'src/pricing.js': pricing }];
  },
  'buried-error': () => [{ ...modules(), 'bin/job-log.js': PRINT_JOB_LOG, 'var/jobs/4182.gz': gzipSync(jobLog()) }],
  'review-comments': () => [
    {
      ...modules(),
      'review/212.json': json(reviewComments('src/webhooks.js', BASE['src/webhooks.js'])),
    },
  ],
  'lockfile-diff': () => {
    const files = modules();
    const pricing = planted(files['src/pricing.js'], 'APPROVAL_CENTS = 250000', 'APPROVAL_CENTS = 2500000');
    return [
      { ...files, ...dependencies(false) },
      { ...dependencies(true), 'src/pricing.js': pricing },
    ];
  },
  control: () => [modules()],
};
