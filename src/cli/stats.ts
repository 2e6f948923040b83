import { parseArgs } from 'node:util';
import { loadSettings } from '../config/settings.ts';
import { statsOf } from '../report/stats/stats.ts';
import { sinceMsOf } from './figures/since.ts';
import { statsPage } from './figures/stats-page.ts';
import { asJson } from './figures/style.ts';

export async function run(args: string[]): Promise<number> {
  const { since, json } = parseArgs({ args, options: { since: { type: 'string' }, json: { type: 'boolean' } } }).values;
  const stats = statsOf(loadSettings().settings.state_dir, since === undefined ? 0 : sinceMsOf(since));
  console.log(json ? asJson(stats) : statsPage(stats, since));
  return 0;
}
