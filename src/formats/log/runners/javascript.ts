import type { Naming, Rule } from '../rule.ts';

export const javascriptNamings: Naming[] = [
  {
    mention: /^ {0,12}[×✕] (?:.* [>›] )?(.{1,400}?)(?: \d+ms| \(\d+ ms\))?$/,
    report: /^(?: FAIL {2}| {2}● )(?:.* [>›] )?(.*)/,
  },
  { mention: /^ ❯ (\S+) \(\d+ tests? \| (\d+) failed\)(?: \d+ms)?$/, report: /^ FAIL {2}(\S+) > / },
];
export const MENTION_MESSAGE = /^ {3,14}→ /;

/** What jest puts above a file's failures. */
export const FILE_TITLE = /^FAIL [^\s>]+(?: \([\d.]+ ?m?s\))?$/;

/** What Node prints of every failed assertion besides its values. */
const ASSERTION_FIELDS: Rule = {
  kind: 'progress',
  line: /^ +(?:generatedMessage: \w+|code: 'ERR_ASSERTION'|operator: '\w+'|diff: 'simple'),?$/,
};

/** The values that Node has just written a message from. That of `assert.ok` does not say which falsy one it got. */
const TOLD_VALUES: Rule = {
  kind: 'progress',
  line: /^ +generatedMessage: true,$/,
  trail: /^ +(?:(?:code|actual|expected|operator|diff): (?!(?:undefined|null|NaN|0|''),).*[^[{]|\})$/,
};

const vitest: Rule[] = [
  {
    kind: 'error',
    line: /^ FAIL {2}.*(?: > | \[ )/,
    inside: [
      { kind: 'source', line: /^ {2,8}(?:\d+\|(?: |$)|\| +\^$)/ },
      { kind: 'detail', line: /^[-+ ] (?! *(?:Tests|Test Files) {2})/ },
    ],
  },
  { kind: 'error', line: /^ {0,12}(?:FAIL |[×✕✖✗] |❯ .*\| \d+ failed)/, inside: [TOLD_VALUES, ASSERTION_FIELDS] },
  { kind: 'error', line: /^⎯+ (?:Unhandled|Uncaught|Startup) / },
  { kind: 'total', line: /^ {0,8}(?:Test Files|Tests|Errors|Snapshots|Duration) {2}\d/ },
  { kind: 'pass', line: /^ {0,16}[✓✔√] / },
  { kind: 'progress', line: /^(?:⎯+(?:\[\d+\/\d+\]⎯+)?$| {3}Start at {2}\d|[·*-]*·{5}[·*x-]*$)/ },
  { kind: 'progress', line: /^ RUN {2}v\d/ },
  { kind: 'heading', line: /^std(?:out|err) \| \S/ },
  { kind: 'frame', line: /^ ❯ .*(?:node_modules[/\\]|node:internal)/ },
];

const jest: Rule[] = [
  { kind: 'heading', line: /^ {2}(?:● Console|console\.(?:log|info|debug|warn))$/ },
  {
    kind: 'error',
    line: /^ {2}● /,
    inside: [
      { kind: 'source', line: /^ {4,9}(?:(?:> +)?\d+ \|(?: |$)|\| +\^$)/ },
      { kind: 'detail', line: /^ {4}[-+ ] (?! *at )/ },
    ],
  },
  { kind: 'total', line: /^(?:Test Suites|Tests|Snapshots|Time): +\d/ },
  { kind: 'pass', line: /^ ?PASS {1,2}\S+(?: \S+)?\.[cm]?[jt]sx?\b/, trail: /^ {2,}(?![ ●✕×○]|console\.)/ },
];

const nodeTest: Rule[] = [
  {
    kind: 'error',
    line: /^ {0,24}not ok \d/,
    inside: [
      ASSERTION_FIELDS,
      {
        kind: 'progress',
        line: /^ +(?:---|\.\.\.|duration_ms: [\d.]+|type: '\w+'|failureType: '(?:testCodeFailure|subtestsFailed)'|code: 'ERR_TEST_FAILURE'|stack: \|-)$/,
      },
    ],
  },
  { kind: 'total', line: /^[#ℹ] (?:tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) \d/ },
  { kind: 'pass', line: /^ {0,24}ok \d+ /, trail: /^ +(?:---|\.\.\.|duration_ms: .*|type: .*)$/ },
  { kind: 'heading', line: /^ {0,24}(?:# Subtest: |▶ )/ },
  { kind: 'progress', line: /^(?: {0,24}1\.\.\d+|TAP version \d+|(?:# )?Node\.js v[\d.]+)$/ },
  // Node quotes its own source where an uncaught error began there.
  { kind: 'frame', line: /^(?:# )?node:[\w/]+:\d+$/, trail: /^#? +(?:throw |\^+$)/ },
  {
    kind: 'frame',
    line: /^#? {2,32}(?:at .*(?:node_modules[/\\]|\(index \d+\)$)|\S.*(?:[( ]node:[\w/]+:\d+:\d+\)?| \(<anonymous>\))(?: \{)?$)/,
  },
];

const tsc: Rule[] = [
  {
    kind: 'error',
    line: /^(?:\S.*(?:\): | - ))?error TS\d+: /,
    inside: [{ kind: 'source', line: /^(?:(?: {4})?\d+ | +~+$)/ }],
  },
  { kind: 'total', line: /^Found \d+ errors?\b/ },
];

const eslint: Rule[] = [
  { kind: 'total', line: /^✖ \d+ problems? \(/ },
  { kind: 'error', line: /^ {1,8}\d+:\d+ +error {2}/, hasTitle: true },
  { kind: 'warning', line: /^ {1,8}\d+:\d+ +warning {2}/, hasTitle: true },
];

const npm: Rule[] = [
  {
    kind: 'progress',
    line: /^npm (?:http|timing|sill|silly|verb|verbose|info|(?:error|ERR!) gyp (?:info|verb|sill)) /,
  },
  { kind: 'frame', line: /^npm (?:error|ERR!) .*\bat .*(?:node_modules[/\\]|[( ]node:)/ },
  {
    kind: 'advice',
    line: /^npm (?:error|ERR!) gyp ERR! (?:System|command|cwd|node -v|node-gyp -v|\$npm_package_\w+|not ok)\b/,
  },
  { kind: 'error', line: /^npm (?:error|ERR!)(?: |$)/ },
  { kind: 'warning', line: /^npm (?:warn|WARN) / },
  { kind: 'total', line: /^(?:(?:added|removed|changed) \d+ packages?|up to date)\b.* in \d/ },
];

// ESLint's totals begin with the cross that marks a failed test, so its rules come first.
export const javascript: Rule[] = [...eslint, ...vitest, ...jest, ...nodeTest, ...tsc, ...npm];
