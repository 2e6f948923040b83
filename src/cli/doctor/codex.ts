// The doctor's check of shunt on Codex.
import { join } from 'node:path';
import { readTextFile } from '../../base/files.ts';
import { INSTALL_MARK } from '../../base/plugin.ts';
import { findProgram } from '../../config/on-path.ts';
import { codexDir } from '../../config/settings.ts';
import { TRUST_STEP, targetOf } from '../install/target.ts';
import type { Check, Finding } from './finding.ts';

const topic = 'Codex';

const DELEGATION: Finding = {
  status: 'note',
  topic,
  text: "its sandbox has no network by default, so the model's `shunt read` and `shunt write` fail there",
  fix: 'Maps need neither. In redirect mode, a refused command goes through when it is run again.',
};

const SHEDDING: Finding = {
  status: 'note',
  topic,
  text: 'shunt cannot shed there',
  fix: 'Its own `model_auto_compact_token_limit = 160000` in config.toml comes nearest.',
};

/** The files that register shunt with Codex. */
function installs(): string[] {
  const holds = (path: string, sign: string): string[] => (readTextFile(path)?.includes(sign) ? [path] : []);
  return [
    ...holds(join(codexDir(), 'config.toml'), '[plugins."shunt@'),
    ...[false, true].flatMap((user) => holds(targetOf({ host: 'codex', user }).settingsPath, INSTALL_MARK)),
  ];
}

/** Says nothing on a machine without Codex. */
export const checkCodex: Check = ({ records }) => {
  const latest = records.find(({ front }) => front === 'codex');
  const [install] = installs();
  if (latest) {
    const text = `hooks last ran ${new Date(latest.atMs).toLocaleString()}; they act only on plain whole reads of large files`;
    return [{ status: 'ok', topic, text }, DELEGATION, SHEDDING];
  }
  if (install) {
    const text = `shunt is in ${install}, but no hook has run in the last week`;
    return [{ status: 'note', topic, text, fix: TRUST_STEP }, DELEGATION, SHEDDING];
  }
  const fix = 'Run `shunt install --host codex` to have whole reads of large files mapped there.';
  return findProgram('codex') ? [{ status: 'note', topic, text: 'found, without shunt', fix }] : [];
};
