// Draws a command's output as a terminal window: shunt replay FOLDER | node build/picture.mjs 'shunt replay' > docs/replay.svg
import { readFileSync } from 'node:fs';

const [CELL_WIDTH, ROW_HEIGHT, MARGIN] = [8.4, 19, 20];
const BARS = '▏▎▍▌▋▊▉█';
const escaped = (text) => text.replace(/[&<>]/g, (character) => `&#${character.codePointAt(0)};`);
const lines = [`$ ${process.argv[2]}`, '', ...readFileSync(0, 'utf8').trimEnd().split('\n')];

/** Each run of text is placed by its column and bars are shapes, so the picture does not depend on the reader's fonts. */
function draw(line, row) {
  const y = MARGIN + (row + 1) * ROW_HEIGHT;
  return [...line.matchAll(/[█-▏]+|░+|─+|\S+(?: \S+)*/gu)].map(({ 0: run, index }) => {
    const x = (MARGIN + index * CELL_WIDTH).toFixed(1);
    const cells = [...run].reduce((sum, cell) => sum + (BARS.includes(cell) ? (BARS.indexOf(cell) + 1) / 8 : 1), 0);
    const width = (cells * CELL_WIDTH).toFixed(1);
    if (run[0] === '─') return `<rect x="${x}" y="${y - 5}" width="${width}" height="1" fill="#8b949e"/>`;
    const fill = run[0] === '░' ? '#f85149' : BARS.includes(run[0]) && '#3fb950';
    if (fill) return `<rect x="${x}" y="${y - 11}" width="${width}" height="12" fill="${fill}"/>`;
    return `<text x="${x}" y="${y}" textLength="${width}">${escaped(run)}</text>`;
  });
}

const width = Math.ceil(2 * MARGIN + CELL_WIDTH * Math.max(...lines.map(({ length }) => length)));
const height = 2 * MARGIN + ROW_HEIGHT * lines.length;
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="ui-monospace, Menlo, Consolas, monospace" font-size="14" fill="#e6edf3">
<title>${escaped(process.argv[2])}</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
${lines.flatMap(draw).join('\n')}
</svg>`);
