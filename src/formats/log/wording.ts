/** What any line's own words say of it, whichever tool printed it. */

const ERROR_WORDS =
  /(?<![\w/\\-])(?:errors?|fail(?:s|ed|ures?|ing)?|fatal|panic(?:ked)?|exception|traceback|critical|abort(?:ed|ing)?|segmentation fault|killed|denied|refused|timed out|cannot|could not|unable to|not found|no such file|out of memory)\b(?![-/\\]|\.\w)/gi;
const ERROR_NAMES = /(?:Error|Exception)(?::| \[|$)|\bERR\b|HTTP\/[\d.]+"? 5\d\d\b/;
/** Shapes mask numbers, so these would pass for the successes around them. */
const ERROR_NUMBERS = /exit(?:ed with)?[ _]?(?:code|status)?"?[ :=]{1,2}[1-9]|status(?:_?code)?"?[ :=]{1,2}5\d\d\b/i;
const NONE_BEFORE = /(?:\b0|\bno|\bwithout) $/i;
const NONE_AFTER = /^"?[:=] ?(?:0\b|null|<?nil|none|false|""|\[\])/i;

/** Where a line speaks of an error, or -1. `0 failed` and `error=nil` speak of none. */
export function errorIndex(text: string): number {
  ERROR_WORDS.lastIndex = 0;
  for (let match = ERROR_WORDS.exec(text); match; match = ERROR_WORDS.exec(text)) {
    const end = ERROR_WORDS.lastIndex;
    const isNone =
      NONE_BEFORE.test(text.slice(Math.max(0, match.index - 9), match.index)) ||
      NONE_AFTER.test(text.slice(end, end + 9));
    if (!isNone) return match.index;
  }
  const name = text.search(ERROR_NAMES);
  return name < 0 ? text.search(ERROR_NUMBERS) : name;
}

/** What a reader would search a log for. Such a line is shown once, even if it is a test that passed. */
export const ALARM = /FAIL|panic|Error(?!s: 0\b)|error:|Traceback/;

/** A passing test, or a group's heading, whose title is a sentence. An error class in it is only its subject. */
const TITLED_PASS = /^ {0,24}(?:[✓✔√▶] |ok \d{1,9} - |# Subtest: )|^\S{1,300} > .{1,300} PASSED$/;

export const raisesAlarm = (text: string): boolean =>
  ALARM.test(text) && (!TITLED_PASS.test(text) || ALARM.test(text.replace(/Error(?!:)/g, '')));

/** How runners mark a skipped or unfinished test on a line that otherwise reads as a pass or as progress. */
export const SKIPPED =
  / # (?:SKIP|TODO|skip|todo)|[|(,] ?[1-9]\d{0,8} (?:skipped|todo)\b|[[(]skipped[\]):]|Skipped: [1-9]|^ *✎ todo |\[no tests to run\]|^(?:\S+\.py )?\.*[sx][.sx]* +\[/;

/** What GitHub Actions puts before each line, with the job and step that `gh run view --log` adds. */
export const CI_PREFIX = /^(?:[^\t]*\t[^\t]*\t)?\uFEFF?\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7}Z ?/;

/** What `act`, which runs GitHub Actions locally, puts before a step's output and its own messages. */
export const ACT_PREFIX = /^\[[A-Za-z][^\]/]{0,80}\/[^\]]{1,80}\] {1,8}(?:\| ?|(?=\p{Extended_Pictographic}))/u;

/** What a task runner puts before each line of a task. */
export const TASK_PREFIX = /^\[[a-z][a-z:_-]{0,40}\] /;

const TABLE_RULE = /^[|+├]? ?[-─]+(?:[ +|┼]+[-─]+)+ ?[|+┤]?$/;

/** Whether a line is the one under a table's column names. One column has a name padded to its width. */
export const startsTable = (text: string, previous: string): boolean =>
  TABLE_RULE.test(text) || (/^-+$/.test(text) && (previous.length === text.length || /^ +\w+$/.test(previous)));

const TIME =
  /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} [ \d]\d )?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z| ?[+-]\d\d:?\d\d)?\]? /;
const LEVEL =
  /^(?:[^,]|,\d){0,48}?(?:(?:^|[ [])(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR)[ \]:]|\blevel=\w)|^\{.*"(?:level|severity)": ?(?:"(?:trace|debug|info|warn|error|DEBUG|INFO|WARN|ERROR)|[1-6]0,"time")/;

const HIT = /^[^\s:]+\.[a-z]+:\d+:(?! [A-Z])/;

export const withoutTime = (text: string): string => text.replace(TIME, '');

/** Whether a logger wrote the line: it has a level, or a time that is not the first cell of a row. */
export const isLogged = (text: string): boolean =>
  (LEVEL.test(text) && !HIT.test(text)) || (TIME.test(text) && !ROW.test(text.replace(TIME, ' ')));

/** Cells parted by bars, tabs, commas, semicolons or padding. */
const ROW = /[|│\t]|[,;]\S|\S {2,}\S/;
const NOT_A_MESSAGE = new RegExp(
  [
    ROW,
    // Indented text, diffs, lists, comments, JSON and markup.
    /^(?:\s(?! *[A-Z][a-z]+ )|[+\-*#/<>{}"']|\[[[{"]|E )/,
    // A record's fields, and a column of single words.
    /^[\w.-]+(?<!ing): \S+$|^\D\S*$/,
    // Source code.
    /[{}(;,:\\]$| :?= |\w\(.*\)$|^(?:import|from|export|use|using|package|def|func|INSERT) /,
    // Search hits, `ls -l`, and lines of `NAME=value`.
    /^[^\s:]+:\d+[:-]|^\d+[:-]|^[-dlbcps][-rwxsStT]{9}|^\w+=\S*$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** Whether a line looks like data or code, which may be what was asked for however many share its shape. */
export const looksLikeAnswer = (text: string): boolean => NOT_A_MESSAGE.test(text);

/** A token that holds a digit, a slash or an inner dot. It starts only where a token does, which keeps it linear. */
export const VARIABLE = /(?<![\w./\\@+~%-])[\w.@+~%-]*?(?:[\d/\\]|\w\.\w)[\w./\\@+~%-]*/g;

/** A line with its numbers, ids and paths masked. */
export const shapeOf = (text: string): string => text.replace(VARIABLE, '#').replace(/ {2,}/g, ' ');

/** Warnings of one kind differ in the names that they quote. */
export const warningShapeOf = (text: string): string =>
  shapeOf(text.replace(/^(npm \w+ deprecated) .*/, '$1').replace(/['‘`"][^'‘’`"]*['’`"]/g, '#'));

/** Whether a shape has a word besides a level. Bare values and paths have none. */
export const hasWords = (shape: string): boolean => /(?:^|[^:\w])(?!INFO\b)\p{L}{2}/u.test(shape);
