import { declarationsOf } from './declarations.mjs';

/** The host cuts a Read at about 25,000 tokens, and a token of a Read is about three bytes. */
const PAGE_BYTES = 75_000;

const rowsOf = (view) =>
  [...view.matchAll(/^ *(\d+)-(\d+) (.*)$/gm)].map(([, start, end, label]) => ({
    start: Number(start),
    end: Number(end),
    label,
  }));

const hasWord = (label, name) =>
  new RegExp(`(?<!\\w)${name.replace(/[^\w ]/g, '\\$&').replaceAll(' ', ' ?')}(?!\\w)`).test(label);

/** How one view measures up against the whole file, with line numbers. A declaration is named if a row that holds its line says its name. */
export function score(path, lines, view) {
  const bytes = lines.reduce((sum, line, index) => sum + Buffer.byteLength(`${index + 1}\t${line}\n`), 0);
  const rows = rowsOf(view);
  const declared = declarationsOf(path) ?? [];
  const rowsNaming = ({ name, start }) =>
    rows.filter((row) => row.start <= start && start <= row.end && hasWord(row.label, name));
  const ranged = declared.filter(({ end }) => end !== undefined);
  const agrees = (declaration) => (row) => row.start === declaration.start && row.end === declaration.end;
  return {
    saved: 1 - Buffer.byteLength(view) / bytes,
    savedOfRead: 1 - Buffer.byteLength(view) / Math.min(bytes, PAGE_BYTES),
    declared: declared.length,
    unnamed: declared.filter((declaration) => rowsNaming(declaration).length === 0),
    ranged: ranged.length,
    misplaced: ranged.filter((declaration) => !rowsNaming(declaration).some(agrees(declaration))),
  };
}

const percent = (share) => (Number.isFinite(share) ? `${(100 * share).toFixed(1)}%` : '');

/** One row of the table. Files that pass have no score, and count in `with passes` as no saving. */
export function summarise(results) {
  const scores = results.flatMap((result) => result.score ?? []);
  const sum = (measure) => scores.reduce((total, each) => total + measure(each), 0);
  const [declared, ranged] = [sum((each) => each.declared), sum((each) => each.ranged)];
  return {
    files: results.length,
    mapped: scores.length,
    smaller: percent(sum((each) => each.saved) / scores.length),
    'with passes': percent(sum((each) => each.saved) / results.length),
    'than one Read': percent(sum((each) => each.savedOfRead) / scores.length),
    declarations: declared,
    named: percent(1 - sum((each) => each.unnamed.length) / declared),
    'ranges agree': ranged ? `${ranged - sum((each) => each.misplaced.length)}/${ranged}` : '',
  };
}

export function report(results, isVerbose) {
  for (const { path, score: each } of isVerbose ? results : []) {
    const listed = (declarations) => declarations.map(({ name, start }) => `${name}:${start}`).join(' ');
    if (!each) console.log(`passed     ${path}`);
    if (each?.unnamed.length) console.log(`unnamed    ${path} ${listed(each.unnamed)}`);
    if (each?.misplaced.length) console.log(`misplaced  ${path} ${listed(each.misplaced)}`);
  }
  const extensionOf = ({ path }) => path.slice(path.lastIndexOf('.'));
  const byExtension = [...new Set(results.map(extensionOf))]
    .sort()
    .map((extension) => [extension, summarise(results.filter((result) => extensionOf(result) === extension))]);
  console.table({ ...Object.fromEntries(byExtension), all: summarise(results) });
}
