import type { Rule } from '../rule.ts';

/** Quoted source with gcc's gutter, a caret line, or a note. */
const SNIPPET = /^(?: +[\d+]* ?\|(?: |$)|[ ~]*\^[ ~]*$|\S+:\d+:\d+: note: )/;

const DIAGNOSTIC = /^\S+:\d+:\d+: (?:warning|note): /;
/** Before version 17, clang quotes source with no gutter. */
const BARE_SOURCE = /^(?:\s|#|[^:]*[{};,)]$)/;

const snippet: Rule['trail'] = {
  test: (text, previous) => SNIPPET.test(text) || (DIAGNOSTIC.test(previous) && BARE_SOURCE.test(text)),
};

/** gcc and clang, and the build tools that drive them. */
export const c: Rule[] = [
  { kind: 'total', line: /^\d+ (?:warnings? and \d+ )?errors? generated\.$/ },
  {
    kind: 'error',
    line: /^(?:[^\s:]+:\d+:(?:\d+:)? (?:fatal )?error: |g?make(?:\[\d+\])?: \*\*\* |\S.*: undefined reference to )/,
    inside: [{ kind: 'source', line: /^(?: +\|)?[ ~]*\^[ ~]*$/ }],
  },
  { kind: 'warning', line: /^[^\s:]+:\d+:(?:\d+:)? warning: /, trail: snippet },
  {
    kind: 'heading',
    line: /^(?:In file included from | {17}from \S+:\d|[^\s:]+: (?:In (?:\w+ ){0,2}function|At top level))/,
  },
  {
    kind: 'progress',
    line: /^(?:\[(?:[ \d]{3}%|\d+\/\d+)\] (?:Building|Linking|Built|Generating) |\d+ warnings? generated\.$)/,
  },
  {
    kind: 'progress',
    line: /^(?:g?make(?:\[\d+\])?: (?:Entering|Leaving) directory | {0,8}(?:\S*[/-])?(?:gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?) (?:.* )?-c )/,
  },
];
