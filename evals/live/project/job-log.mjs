import { seeded } from './random.mjs';

const ROUTINE = [
  (r) => `INFO  [db] fetched ${r.between(20, 500)} invoices in ${r.between(4, 180)}ms`,
  (r) => `INFO  [settle] matched inv_${r.between(10000, 99999)} to transfer tr_${r.hex(12)}`,
  (r) => `INFO  [settle] payout pay_${r.between(10000, 99999)} queued, ${r.between(900, 480000)} cents`,
  (r) => `INFO  [bank] POST /v2/transfers 201 ${r.between(80, 900)}ms request_id=${r.hex(16)}`,
  (r) => `DEBUG [pool] ${r.between(1, 9)} busy, ${r.between(1, 9)} idle, 0 waiting`,
  (r) => `INFO  [outbox] published ${r.between(2, 40)} events to payout.released`,
];

/** By line. Two errors are retried with success; the one between them loses a payout. */
const INCIDENTS = {
  310: ['ERROR [bank] POST /v2/transfers 503 for pay_20417, retrying', 'INFO  [bank] retry for pay_20417 accepted'],
  1130: [
    'ERROR [settle] payout pay_73958 abandoned: RangeError: no exchange rate for CZK on 2026-03-13',
    '    at convert (/srv/backoffice/src/rates.js:41:11)',
    '    at settleBatch (/srv/backoffice/src/settle.js:118:23)',
    '    at process.processTicksAndRejections (node:internal/process/task_queues:95:5)',
  ],
  1720: ['ERROR [db] deadlock while updating pay_55102, retrying', 'INFO  [db] retry for pay_55102 committed'],
};

/** The log of a nightly job that reports success. */
export function jobLog() {
  const random = seeded('job');
  let timeMs = Date.UTC(2026, 2, 14, 2);
  const lines = Array.from({ length: 2000 }, (_, line) => INCIDENTS[line] ?? random.pick(ROUTINE)(random)).flat();
  return ['INFO  [job] settlement run 4182 started', ...lines, 'INFO  [job] settlement run 4182 finished, status ok']
    .map((line) => {
      timeMs += random.between(3, 400);
      return line.startsWith(' ') ? `${line}\n` : `${new Date(timeMs).toISOString()} ${line}\n`;
    })
    .join('');
}
