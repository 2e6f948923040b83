// `shunt cat` and `shunt map`: print a file's exact lines, or its view.

import { parseArgs } from 'node:util';
import { counted, splitLines } from '../base/text.ts';
import { readInputFile } from '../conversation/cli-access.ts';
import { UsageError } from './invocation.ts';
import { preview } from './preview.ts';

export async function cat(args: string[]): Promise<number> {
  const [path, range, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!path || extra.length > 0) throw new UsageError('Name one file, and at most one range.');
  const [, first, dash, last] = (range ?? '1-').match(/^(\d+)(-)?(\d*)$/) ?? [];
  const start = Number(first);
  const end = dash ? Number(last || Number.POSITIVE_INFINITY) : start;
  if (!(start >= 1 && end >= start)) throw new UsageError(`"${range}" is not a range of lines, such as 120-180.`);
  const lines = splitLines(readInputFile(path));
  if (range && start > lines.length) throw new Error(`${path} has only ${counted(lines.length, 'line')}.`);
  process.stdout.write(
    lines
      .slice(start - 1, end)
      .map((line, index) => `${start + index}\t${line}\n`)
      .join(''),
  );
  return 0;
}

export async function map(args: string[]): Promise<number> {
  const { positionals: paths } = parseArgs({ args, allowPositionals: true });
  if (paths.length === 0) throw new UsageError('Name at least one file.');
  let status = 0;
  for (const path of paths) {
    try {
      const { after, account } = await preview(path, readInputFile(path));
      console.log(after);
      console.error(`${path}: ${account}.`);
    } catch (error) {
      console.error(`shunt: ${(error as Error).message}`);
      status = 1;
    }
  }
  return status;
}
