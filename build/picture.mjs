// Draws one conversation's context over its requests: as recorded, under the host's 200k window, and with shunt.
// Usage: shunt replay TRANSCRIPT --json | node build/picture.mjs > docs/context.svg
import { readFileSync } from 'node:fs';

const [WIDTH, HEIGHT] = [820, 380];
const PLOT = { left: 64, right: 640, top: 64, bottom: 328 };
const [INK, FAINT, GRID] = ['#e6edf3', '#8b949e', '#21262d'];
/** The room that a line's label takes. */
const LABEL_HEIGHT = 44;

const { contexts, baselineUsd, withShuntUsd, window, summaries, sheds } = JSON.parse(readFileSync(0, 'utf8'));
if (!contexts) throw new Error('Replay a transcript that holds a single conversation, with --json.');

const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;
const lines = [
  { name: 'As recorded', tokens: contexts.recorded, usd: baselineUsd, colour: FAINT, note: '' },
  {
    name: '200k window',
    tokens: contexts.window,
    usd: baselineUsd - window.netUsd,
    colour: '#d29922',
    note: counted(window.summaries, 'summary', 'summaries'),
  },
  {
    name: 'With shunt',
    tokens: contexts.shunt,
    usd: withShuntUsd,
    colour: '#3fb950',
    note: `${counted(sheds - summaries, 'prune', 'prunes')}, ${counted(summaries, 'summary', 'summaries')}`,
  },
];

/** Round values from 0 up to `most`, at most seven of them. */
function ticksTo(most) {
  const step = [1, 2, 5, 10]
    .map((each) => each * 10 ** Math.floor(Math.log10(most / 6)))
    .find((each) => most / each <= 6);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

const [requests, most] = [contexts.recorded.length, Math.max(...lines.flatMap(({ tokens }) => tokens))];
const x = (request) => (PLOT.left + ((PLOT.right - PLOT.left) * request) / (requests - 1)).toFixed(1);
const y = (tokens) => Number((PLOT.bottom - ((PLOT.bottom - PLOT.top) * tokens) / most).toFixed(1));
const text = (left, top, words, more = '') => `<text x="${left}" y="${top}" ${more}>${words}</text>`;

const axes = [
  ...ticksTo(most).flatMap((tokens) => [
    `<path d="M${PLOT.left} ${y(tokens)}H${PLOT.right}" stroke="${GRID}"/>`,
    text(PLOT.left - 8, y(tokens) + 4, tokens && `${tokens / 1000}k`, 'text-anchor="end"'),
  ]),
  ...ticksTo(requests - 1).map((request) => text(x(request), PLOT.bottom + 18, request, 'text-anchor="middle"')),
  text(x((requests - 1) / 2), PLOT.bottom + 38, 'requests', 'text-anchor="middle"'),
];

const curves = lines.map(({ tokens, colour }) => {
  const points = tokens.map((each, request) => `${x(request)} ${y(each)}`).join('L');
  const area = `<path d="M${points}V${PLOT.bottom}H${PLOT.left}Z" fill="${colour}" opacity="0.1"/>`;
  return `${area}\n<path d="M${points}" fill="none" stroke="${colour}" stroke-width="2" stroke-linejoin="round"/>`;
});

// Each label sits at its line's end, or as near as the one below it allows.
let floor = PLOT.bottom + LABEL_HEIGHT / 2;
const labels = lines
  .toSorted((first, second) => first.tokens.at(-1) - second.tokens.at(-1))
  .flatMap(({ name, tokens, usd, colour, note }) => {
    floor = Math.min(y(tokens.at(-1)) + 4, floor - LABEL_HEIGHT);
    return [
      text(PLOT.right + 12, floor, `${name}: $${usd.toFixed(0)}`, `fill="${colour}" font-size="15" font-weight="600"`),
      note ? text(PLOT.right + 12, floor + 17, note) : [],
    ].flat();
  });

const title = 'Tokens sent with each request of one long conversation';
console.log(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" font-family="-apple-system, 'Segoe UI', Helvetica, Arial, sans-serif" font-size="12" fill="${FAINT}">
<title>${title}</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
${[text(24, 34, title, `fill="${INK}" font-size="16" font-weight="600"`), ...axes, ...curves, ...labels].join('\n')}
</svg>`);
