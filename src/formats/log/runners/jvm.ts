import type { Naming, Rule } from '../rule.ts';

const maven: Rule[] = [
  { kind: 'pass', line: /^(?:\[INFO\] )?Tests run: \d+, Failures: 0, Errors: 0, .*Time elapsed/ },
  { kind: 'pass', line: /^\[INFO\] \S.*\. SUCCESS \[/ },
  { kind: 'total', line: /^(?:\[\w+\] )?(?:Tests run: \d+, .*Skipped: \d+$|BUILD (?:SUCCESS|FAILURE)$)/ },
  {
    kind: 'advice',
    line: /^\[ERROR\](?: *$| (?:(?:Failures|Errors): ?$|To see the full stack|Re-run Maven using|For more information about|\[Help \d\] |-> \[Help|Please refer to dump|After correcting the problems| +mvn <args> -rf ))/,
  },
  { kind: 'error', line: /^(?:\[ERROR\] |\S.*<<< (?:FAILURE|ERROR)!)/ },
  { kind: 'heading', line: /^(?:\[INFO\] )?Running (?:[a-z]\w*\.)+[A-Z][\w$]*$/ },
  { kind: 'progress', line: /^(?:\[INFO\] )?(?:Download(?:ing|ed) from \S+: |Progress \(\d+\): )/ },
  {
    kind: 'progress',
    line: /^\[INFO\](?: *$| (?:---|Scanning for projects| T E S T S|Results:|Reactor Build Order|\S.* {3}\[[a-z]+\]$|Finished at: |Building \S.*\[\d+\/\d+\]$|Compiling \d|Copying \d|skip non existing|Changes detected|Nothing to compile|No (?:sources|tests) to|Using '.*' encoding|Surefire report))/,
  },
];

/** Surefire 2 heads a report with `method(Class)`, and 3 with `Class.method`. */
export const jvmNamings: Naming[] = [
  { mention: /^\[ERROR\] {3}\w+\.(\w+):\d+ /, report: /^\[ERROR\] (?:[\w.]+\.)?(\w+)[( ].*<<< (?:FAILURE|ERROR)!$/ },
];

const gradle: Rule[] = [
  {
    kind: 'advice',
    line: /^(?:Welcome to Gradle |Here are the highlights of this release:|To honour the JVM settings|Daemon will be stopped|Starting a Gradle Daemon|For more details see https:\/\/docs\.gradle|\* Try:$|> Run with --)/,
    trail: /^ - /,
  },
  { kind: 'total', line: /^(?:BUILD (?:SUCCESSFUL|FAILED) in \d|\d+ tests? completed, |\d+ actionable tasks?: )/ },
  { kind: 'error', line: /^(?:FAILURE: Build |\* What went wrong:|(?:> Task :|\S.* > ).* FAILED$)/ },
  { kind: 'pass', line: /^\S.* > .* PASSED$/ },
  { kind: 'progress', line: /^(?:> Task :\S+ (?:UP-TO-DATE|NO-SOURCE|FROM-CACHE|SKIPPED)|\S.* > .* STARTED)$/ },
  { kind: 'heading', line: /^(?:> Task :\S+|\S.* > .* STANDARD_(?:OUT|ERROR))$/ },
];

const FRAME =
  /^\s{1,12}at (?:[\w.@]*\/{1,2})?(?:javax?|jdk|sun|com\.sun|junit|kotlin|worker\.org|org\.(?:junit|opentest4j|apache\.maven|gradle|codehaus|springframework|hamcrest|assertj|mockito))\./;

export const jvm: Rule[] = [...maven, ...gradle, { kind: 'frame', line: FRAME }];
