import type { Rule } from '../rule.ts';

export const go: Rule[] = [
  { kind: 'error', line: /^(?: {0,24}--- FAIL: |FAIL(?:\t|$)|panic: |WARNING: DATA RACE)/ },
  { kind: 'error', line: /^[^\s:]+\.go:\d+:\d+: / },
  // What a test logged comes before the line that says whether it failed.
  { kind: 'detail', line: /^ {4,24}\w+\.go:\d+: /, trail: /^ {8}(?! *--- [A-Z]{4}: )/ },
  { kind: 'total', line: /^ok {2}\t.*\tcoverage: / },
  { kind: 'pass', line: /^(?: {0,24}--- PASS: |PASS$|ok {2}\t\S+\t)/ },
  { kind: 'heading', line: /^=== (?:RUN|CONT|NAME) / },
  { kind: 'progress', line: /^(?:=== PAUSE |\? {3}\t\S+\t\[no test files\]|go: downloading )/ },
  {
    kind: 'frame',
    line: /^(?:created by )?(?:testing|runtime|reflect|sync|net|os|internal)(?:\/\w+)*\.[\w(]\S*(?:\(.*\)| in goroutine \d+)?$/,
    trail: /^\t\S+:\d+/,
  },
];
