import type { Rule } from '../rule.ts';

const pytest: Rule[] = [
  { kind: 'total', line: /^(?:=+ )?\d+ (?:passed|failed|errors?|skipped|deselected)\b.* in \d/ },
  {
    kind: 'error',
    line: /^_+ [^\s_].* _+$/,
    inside: [
      { kind: 'error', line: /^E {3}/ },
      // A function's source, down to the line that `>` marks.
      { kind: 'source', line: /^ {4}(?:(?:async )?def |@)/, trail: /^ {4}/ },
      { kind: 'source', line: /^(?:_ ){20}/ },
    ],
  },
  { kind: 'error', line: /^(?:(?:FAILED|ERROR) \S+\.py\b|E {3}|\S+\.py::.* (?:FAILED|ERROR)\b)/ },
  { kind: 'pass', line: /^(?:\S+\.py::.* PASSED\b|(?:\[gw\d+\] \[[ \d]{3}%\] )?PASSED \S+\.py::)/ },
  { kind: 'progress', line: /^(?:\S+\.py )?[.sx]+ +\[[ \d]{3}%\]$/ },
  { kind: 'progress', line: /^(?:(?:cachedir|rootdir|plugins|configfile): |=+ test session starts =+$)/ },
  {
    kind: 'frame',
    line: /^ {2}File "[^"]*(?:[/\\](?:site|dist)-packages[/\\]|\/lib\/python3[\d.]*\/|<frozen )/,
    trail: /^ {4}/,
  },
  { kind: 'frame', line: /^\S*\/(?:(?:site|dist)-packages|lib\/python3[\d.]*)\/[^\s:]*:\d+: in /, trail: /^ {4}/ },
];

/** After pytest's rules, which know the frames of libraries. */
const traceback: Rule[] = [
  { kind: 'error', line: /^Traceback \(most recent call last\):$/ },
  { kind: 'detail', line: /^ {2}File ".*", line \d/, trail: /^ {4}/ },
];

const unittest: Rule[] = [
  { kind: 'pass', line: /^test\w* \([\w.]+\) \.\.\. ok$/ },
  { kind: 'total', line: /^Ran \d+ tests? in \d/ },
];

const pip: Rule[] = [
  {
    kind: 'advice',
    line: /^ *(?:note: This (?:error originates from a subprocess|is an issue with the package)|hint: See above for )/,
  },
  { kind: 'total', line: /^Successfully (?:installed|built) / },
  {
    kind: 'progress',
    line: /^ {0,6}(?:Collecting \S+(?: \(|$)|Requirement already satisfied: |Installing collected packages: |Processing \S+\.(?:whl|gz|zip)\b)/,
  },
  {
    kind: 'progress',
    line: /^ {0,6}(?:(?:Downloading|Using cached) \S+ \([\d.]+ \w+\)$|━+ |Stored in directory: |Created wheel for )/,
  },
  {
    kind: 'progress',
    line: /^ {2,6}(?:Preparing|Building wheel|Installing build|Getting requirements).*(?:started|'done'|\.\.\. done)$/,
  },
  {
    kind: 'progress',
    line: /^ {0,6}(?:Building wheels for collected packages: |Running setup\.py (?:clean for \S+|install for \S+: started)$|(?:╰─> )?\[(?:\d+ lines of|end of) output\]$)/,
  },
  {
    kind: 'progress',
    line: /^ {0,8}(?:copying \S+ -> \S+|creating build\S*|running (?:build|install|egg_info|bdist)\w*)$/,
  },
];

export const python: Rule[] = [...pytest, ...traceback, ...unittest, ...pip];
