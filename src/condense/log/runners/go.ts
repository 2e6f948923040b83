import type { Rule } from '../rule.ts';

export const go: Rule[] = [
  { kind: 'error', line: /^(?: {0,24}--- FAIL: |FAIL(?:\t|$)|panic: |WARNING: DATA RACE)/ },
  { kind: 'pass', line: /^(?: {0,24}--- PASS: |PASS$)/ },
  // A package's line is the only total that `go test` prints.
  { kind: 'total', line: /^ok {2}\t\S+\t/ },
  { kind: 'heading', line: /^=== (?:RUN|CONT|NAME) / },
  { kind: 'progress', line: /^(?:=== PAUSE |\? {3}\t\S+\t\[no test files\]|go: downloading )/ },
  {
    kind: 'frame',
    line: /^(?:created by )?(?:testing|runtime|reflect|sync|net|os|internal)(?:\/\w+)*\.[\w(]\S*(?:\(.*\)| in goroutine \d+)?$/,
    trail: /^\t\S+:\d+/,
  },
];
