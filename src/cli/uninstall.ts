import { lstatSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { syncCopies } from './install/copies.ts';
import { withoutHooks } from './install/hook-edits.ts';
import { discardReceipt, loadReceipt } from './install/receipt.ts';
import { fromSettings, saveSettings, TARGET_OPTIONS, targetOf } from './install/target.ts';

export async function run(args: string[]): Promise<number> {
  const target = targetOf(parseArgs({ args, options: TARGET_OPTIONS }).values);
  const { settingsPath, folder, isUser } = target;
  const receipt = loadReceipt(target);
  const [before, after] = fromSettings(target, (text) => [text, withoutHooks({ text, undo: receipt.undo })] as const);

  const lines: string[] = [];
  if (after !== before) {
    if (after === '' && receipt.madeSettings && lstatSync(settingsPath).isFile()) rmSync(settingsPath);
    else saveSettings(target, after);
    lines.push(`Removed the hooks from ${settingsPath}`);
  }
  lines.push(...syncCopies(target, receipt, []));
  discardReceipt(target, receipt);
  const elsewhere = isUser ? '' : ' An install for all projects is removed with --user.';
  console.log(lines.join('\n') || `shunt is not installed in ${folder}.${elsewhere}`);
  return 0;
}
