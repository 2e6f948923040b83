// Expands a shell word as far as that is possible without running anything.
import picomatch from 'picomatch';
import type { Word, WordPart } from 'unbash';
import { canAfford, resolveWord, type Scope } from './scope.ts';
import { isKnown, UNKNOWN } from './steps.ts';

/** Past this many results, a word counts as unknown. */
const MAX_EXPANSIONS = 500;
/** picomatch backtracks on each star of a name. */
const MAX_STARS = 4;

function variable(name: string, scope: Scope): string {
  return name === 'PWD' ? scope.cwd : (scope.variables.get(name) ?? UNKNOWN);
}

function textOf(part: WordPart, scope: Scope): string {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return part.value;
    case 'Glob':
      return part.text;
    case 'DoubleQuoted':
      return part.parts.map((child) => textOf(child, scope)).join('');
    case 'SimpleExpansion':
      return variable(part.text.slice(1), scope);
    case 'ParameterExpansion':
      return part.operation || part.prefix || part.index ? UNKNOWN : variable(part.parameter, scope);
    default:
      return UNKNOWN;
  }
}

const withHome = (text: string, word: Word, scope: Scope): string =>
  /^~(\/|$)/.test(word.text) ? variable('HOME', scope) + text.slice(1) : text;

/** A word as one string, the way an assignment or a redirect takes it. */
export const wordText = (word: Word, scope: Scope): string =>
  withHome(word.parts?.map((part) => textOf(part, scope)).join('') ?? word.value, word, scope);

function alternativesOf(part: WordPart, scope: Scope): string[] {
  const isPlainList = part.type === 'BraceExpansion' && /^\{[\w./*,-]+\}$/.test(part.text) && part.text.includes(',');
  return isPlainList ? part.text.slice(1, -1).split(',') : [textOf(part, scope)];
}

/** The paths that a glob matches. As in the shell, one that matches nothing stays as it is. */
function matchGlob(glob: string, scope: Scope): string[] {
  let prefixes = [''];
  let isMatching = false;
  for (const segment of glob.split('/')) {
    isMatching ||= /[*?[]/.test(segment);
    if (!isMatching || /^\.{0,2}$/.test(segment)) {
      prefixes = prefixes.map((prefix) => `${prefix}${segment}/`);
      continue;
    }
    if (segment.split('*').length > MAX_STARS + 1 || !canAfford(prefixes.length, scope)) return [UNKNOWN + glob];
    const isMatch = picomatch(segment, { noextglob: true, nobrace: true, nonegate: true });
    prefixes = prefixes.flatMap((prefix) => {
      const folder = resolveWord(prefix, scope);
      const names = isKnown(folder) ? scope.disk.readFolder(folder) : [];
      return names.toSorted().flatMap((name) => (isMatch(name) ? `${prefix}${name}/` : []));
    });
  }
  if (prefixes.length > MAX_EXPANSIONS) return [UNKNOWN + glob];
  return prefixes.length > 0 ? prefixes.map((prefix) => prefix.slice(0, -1)) : [glob];
}

/** The arguments that a word becomes: braces, `~`, variables set on this command line, and globs. */
export function expandWord(word: Word, scope: Scope): string[] {
  const { parts } = word;
  if (!parts) return [wordText(word, scope)];
  if (!canAfford(1, scope)) return [];
  let texts = [''];
  for (const part of parts) {
    const alternatives = alternativesOf(part, scope);
    texts = texts.flatMap((text) => alternatives.map((alternative) => text + alternative));
    if (texts.length > MAX_EXPANSIONS) return [UNKNOWN];
  }
  texts = texts.map((text) => withHome(text, word, scope));
  const isBareVariable = parts.length === 1 && /^(Simple|Parameter)Expansion$/.test(parts[0]?.type ?? '');
  if (isBareVariable) texts = texts.flatMap((text) => text.split(/\s+/).filter(Boolean));
  const hasGlob = isBareVariable || parts.some(({ type }) => type === 'Glob' || type === 'BraceExpansion');
  const words = hasGlob ? texts.flatMap((text) => matchGlob(text, scope)) : texts;
  return canAfford(words.length, scope) ? words : [];
}
