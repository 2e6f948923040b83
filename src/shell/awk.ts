// Reads an awk program that only prints some lines of its input.
import type { LineRange } from '../base/ranges.ts';
import { readOptions } from './options.ts';
import type { Reader } from './readers.ts';
import { SOME_LINES } from './steps.ts';

/** The lines for which `NR>=A&&NR<=B`, `NR==A,NR==B` or a part of one holds. */
function rangeWhere(condition: string): LineRange | undefined {
  const span = /^F?NR==(\d+),F?NR==(\d+)$/.exec(condition);
  if (span) return { start: Number(span[1]), end: Number(span[2]) };
  const range = { start: 1, end: Infinity };
  for (const test of condition.split('&&')) {
    const [, operator, digits] = /^F?NR(==|[<>]=?)(\d+)$/.exec(test) ?? [];
    if (!operator) return undefined;
    const margin = operator.endsWith('=') ? 0 : 1;
    if (!operator.startsWith('<')) range.start = Math.max(range.start, Number(digits) + margin);
    if (!operator.startsWith('>')) range.end = Math.min(range.end, Number(digits) - margin);
  }
  return range;
}

/** What `awk` prints, where its program only chooses lines; nothing where it computes. */
export function awk(args: string[]): Reader | undefined {
  const { has, operands } = readOptions(args, 'F v f');
  if (has('f')) return undefined;
  const [source = '', ...files] = operands;
  const program = source.replace(/[\s()]/g, '');
  const [, condition = '', action = 'print'] = /^([^{}]*)(?:\{([^{}]*)\})?$/.exec(program) ?? ['', program, ''];
  const isVerbatim = /^print(\$0)?;?$/.test(action);
  if (isVerbatim || (action.startsWith('print') && action.includes('$0'))) {
    const form = isVerbatim ? 'exact' : 'changed';
    if (condition === '' || condition === '1') return { files, form };
    const ranges = condition.split('||').map(rangeWhere);
    if (ranges.every((range) => range !== undefined)) {
      return { files, form, selection: { kind: 'ranges', ranges }, isPerFile: condition.includes('FNR') };
    }
  }
  return /NR(==|<)|\/,\//.test(program) ? { files, selection: SOME_LINES } : undefined;
}
