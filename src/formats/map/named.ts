import { allEntries, type Entry } from './entry.ts';

export const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const KIND = /^(?:functions?|func|fn|def|methods?|class|struct|interface|enum|type)$/i;
/** A word that more declarations have could mean any of them. */
const MAX_NAMESAKES = 3;
/** In a longer text, only the sentence that names the file is taken to be about it. */
const MAX_REQUEST_LENGTH = 200;

/** The members that `Owner.member` names, be they inside their owner or, as in Go, signed with it. */
function membersOf(owner: string, namesakes: readonly Entry[], owners: readonly Entry[]): Entry[] {
  return namesakes.filter(
    (entry) =>
      owners.some(({ children }) => children.includes(entry)) ||
      entry.signature
        .slice(0, entry.signature.indexOf(entry.name) + entry.name.length)
        .match(WORD)
        ?.includes(owner),
  );
}

/**
 * The declarations that a text names without marking them as code: with a digit, after their owner, next to a
 * word such as "function", or beside the file's name. Each list holds all that one mention could mean.
 */
export function plainlyNamed(text: string, fileName: string, entries: readonly Entry[]): Entry[][] {
  const declared = new Map<string, Entry[]>();
  for (const entry of allEntries(entries)) {
    const word = entry.name.split(/::|\./).at(-1) ?? '';
    if (entry.kind !== 'function' && entry.kind !== 'type') continue;
    const namesakes = declared.get(word);
    if (namesakes) namesakes.push(entry);
    else declared.set(word, [entry]);
  }
  const mentions = new Map<string, Entry[]>();
  for (const sentence of text.length > MAX_REQUEST_LENGTH ? text.split(/[.!?]\s|\n/) : [text]) {
    const namesFile = sentence.includes(fileName);
    const rest = sentence.replaceAll(fileName, '/');
    const words = [...rest.matchAll(WORD)];
    words.forEach(({ 0: word, index }, at) => {
      const namesakes = declared.get(word);
      const [before = '', after = ''] = [words[at - 1]?.[0], words[at + 1]?.[0]];
      const end = index + word.length;
      const isOwner = /^(?:\.|::|#)\p{L}/u.test(rest.slice(end, end + 3));
      if (!namesakes || isOwner || rest[end] === '/') return;
      const isMember = /[\p{L}\p{N}_](?:\.|::|#)$/u.test(rest.slice(Math.max(0, index - 3), index));
      const key = isMember ? `${before}.${word}` : word;
      if (mentions.has(key)) return;
      const members = isMember ? membersOf(before, namesakes, declared.get(before) ?? []) : [];
      const isPlain = namesFile || isMember || /\d/.test(word) || KIND.test(before) || KIND.test(after);
      const meant = members.length > 0 ? members : namesakes;
      if (isPlain) mentions.set(key, meant.length <= MAX_NAMESAKES ? meant : []);
    });
  }
  return [...mentions.values()];
}
