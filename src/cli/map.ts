import { parseArgs } from 'node:util';
import { readInputFile } from '../conversation/cli-access.ts';
import { UsageError } from './invocation.ts';
import { preview } from './preview.ts';

export async function run(args: string[]): Promise<number> {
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
