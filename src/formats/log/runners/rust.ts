import type { Rule } from '../rule.ts';

/** The quoted source, notes and suggestions under a diagnostic. */
const SNIPPET = /^(?: +(?:--> |::: |= |\|)| *\d+ +[|+~-]|\.\.\.(?: +\||$)|(?:help|note): )/;

export const rust: Rule[] = [
  { kind: 'progress', line: /^warning: `.*generated (?<warnings>\d{1,9}) warnings? \(\k<warnings> duplicates?\)$/ },
  { kind: 'total', line: /^(?:test result: |warning: `.*generated \d+ warning| {4}Finished )/ },
  {
    kind: 'error',
    line: /^(?:test .* \.\.\. FAILED$|---- .* stdout ----$|thread '.* panicked at |error(?:\[E\d+\])?: )/,
  },
  { kind: 'warning', line: /^warning: /, trail: SNIPPET },
  { kind: 'advice', line: /^note: (?:Some details are omitted|run with `RUST_BACKTRACE)/ },
  { kind: 'pass', line: /^test .* \.\.\. ok$/ },
  {
    kind: 'progress',
    line: /^(?: {1,7}(?:Compiling|Checking|Downloaded|Downloading|Fresh|Adding) \S+ v\d| {4,5}Locking \d+ packages? |running \d+ tests?$)/,
  },
  {
    kind: 'frame',
    line: /^ {1,4}\d+: +(?:0x[\da-f]+ - )?(?:<fn\(.* as |<)?(?:(?:std|core|alloc|test|__rustc)::|rust_begin_unwind)/,
    trail: /^ +at /,
  },
];
