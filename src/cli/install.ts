// `shunt install` and `uninstall`: add and remove the hooks without the marketplace.
import { lstatSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parse } from 'jsonc-parser/lib/esm/main.js';
import { fieldsOf } from '../base/fields.ts';
import { decodeText, isThere, parseRow, readTextFile } from '../base/files.ts';
import { shippedFiles, syncCopies } from './install/copies.ts';
import { hasExactly, hasHooks, withHooks, withoutHooks } from './install/hook-edits.ts';
import { hookTable } from './install/hook-table.ts';
import { programFor } from './install/program.ts';
import { discardReceipt, loadReceipt, makeFolder, type Receipt, saveReceipt } from './install/receipt.ts';
import { fromSettings, saveSettings, TARGET_OPTIONS, type Target, TRUST_STEP, targetOf } from './install/target.ts';

const NEXT_STEP = {
  claude: 'Start a new Claude Code session, then type /shunt doctor.',
  codex: TRUST_STEP,
};

function enablesPlugin(text: string): boolean {
  const settings: unknown = parse(text);
  return fieldsOf(fieldsOf(settings).enabledPlugins)['shunt@shunt'] === true;
}

/** The copies to have. The host would list a copied skill or agent beside the plugin's, in every prompt. */
function copiesFor(target: Target, receipt: Receipt, text: string): { names: string[]; note?: string } {
  if (target.host !== 'claude') return { names: [] };
  const note = 'The plugin is enabled, and has the skills, the agent and /shunt, so they are not copied.';
  if (enablesPlugin(text)) return { names: [], note };
  if (!enablesPlugin(readTextFile(targetOf({ user: true }).settingsPath) ?? '')) return { names: shippedFiles() };
  // Teammates without the plugin may rely on copies that the project already has.
  const names = shippedFiles().filter((name) => name in receipt.files);
  return names.length > 0 ? { names } : { names, note };
}

function warningsOn({ host, settingsPath }: Target, text: string): string[] {
  const warnings: string[] = [];
  // Claude Code reads past a byte order mark, and Codex does not.
  if (!parseRow(host === 'claude' ? decodeText(Buffer.from(text)) : text)) {
    const causes = `comments${host === 'claude' ? ' or trailing commas' : ', trailing commas or a byte order mark'}`;
    warnings.push(`${settingsPath} has ${causes}. The host ignores the whole file until it is plain JSON.`);
  }
  if (/shuntkit\S* hook/.test(text))
    warnings.push("shuntkit's hooks are here too, and refuse reads before shunt sees them. Run `shuntkit uninstall`.");
  return warnings;
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { ...TARGET_OPTIONS, command: { type: 'string' } } });
  const target = targetOf(values);
  const program = programFor(target, values.command);
  const table = hookTable(target.host, program.word);
  const receipt = loadReceipt(target);
  const { before, text, undo } = fromSettings(target, (text) => {
    const present = { text, undo: receipt.undo };
    if (hasExactly(text, table)) return { before: text, ...present };
    return { before: text, ...withHooks(hasHooks(text) ? withoutHooks(present) : text, table) };
  });

  const lines: string[] = [];
  makeFolder(target, receipt, '.');
  if (text !== before) {
    if (!hasHooks(before)) receipt.madeSettings = !isThere(target.settingsPath);
    receipt.undo = undo;
    saveSettings(target, text);
    lines.push(`${hasHooks(before) ? 'Updated' : 'Added'} the hooks in ${target.settingsPath}`);
  }
  const { names, note } = copiesFor(target, receipt, text);
  try {
    lines.push(...syncCopies(target, receipt, names));
  } finally {
    saveReceipt(target, receipt);
  }

  if (note) lines.push(note);
  console.log(
    [...lines, text === before ? `shunt is installed in ${target.folder}.` : NEXT_STEP[target.host]].join('\n'),
  );
  for (const warning of [program.warning ?? [], warningsOn(target, text)].flat()) console.error(`shunt: ${warning}`);
  return 0;
}

export async function uninstall(args: string[]): Promise<number> {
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
