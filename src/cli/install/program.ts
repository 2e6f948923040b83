// Chooses the program that installed hooks run.
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isInside } from '../../base/paths.ts';
import { pluginRoot } from '../../base/plugin.ts';
import { quote } from '../../base/text.ts';
import { findProgram } from '../../config/on-path.ts';
import { UsageError } from '../invocation.ts';
import type { Target } from './target.ts';

/** What the installed hooks run. */
export interface Program {
  /** Quoted for the shell. */
  word: string;
  /** Why the hooks may not find it, and what to do. */
  warning?: string | undefined;
}

const FIX = 'Install it with `npm install --global`, or name it with --command.';

/** A project's files are shared, so by default they name no path of this machine. */
export function programFor({ host, isUser }: Target, command: string | undefined): Program {
  if (command === '') throw new UsageError('--command is empty. Give the path of the shunt program.');
  const given = command ?? (isUser ? join(pluginRoot, 'bin', 'shunt') : 'shunt');
  if (!given.includes('/')) {
    const warning = findProgram(given)
      ? undefined
      : `${given} is not on PATH, and the hooks do nothing until it is. ${FIX}`;
    return { word: quote(given), warning };
  }
  const path = resolve(given);
  if (!existsSync(path))
    throw new Error(`There is no program at ${path}. --command takes one path, without arguments.`);
  if (host === 'claude' && !isUser && isInside(process.cwd(), path))
    return { word: `"$CLAUDE_PROJECT_DIR"/${quote(relative(process.cwd(), path))}` };
  const isTemporary = /\/(_npx|dlx|plugins\/cache)\//.test(path);
  return { word: quote(path), warning: isTemporary ? `${path} is in a cache and may not last. ${FIX}` : undefined };
}
