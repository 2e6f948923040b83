// The calls of which a prune takes nothing, however old they are.
import { type Call, pathOf } from '../../conversation/call.ts';

/** Only these give bulk. Every other tool's result, such as a skill, a plan, a report or an answer, stays. */
const BULK_TOOLS = /^(Read|Bash|BashOutput|Grep|Glob|LS|LSP|WebFetch|WebSearch|Write|(Multi|Notebook)?Edit|mcp__.*)$/;

/** Instruction files, skills and plans, and the files in which the host leaves a subagent's report. */
const GUIDANCE =
  /\b(?:CLAUDE|AGENTS|GEMINI|SKILL|MEMORY)(?:\.local)?\.md\b|(?:\b|_)plan\.md\b|\.cursorrules\b|copilot-instructions\.md\b|\.(?:claude|agents|codex|cursor)[/\\](?:rules|skills|plans|commands|agents)[/\\]|[/\\]plans[/\\][^/\\\s]{1,200}\.md\b|[/\\]tasks[/\\]a\w{1,40}\.output\b/i;

/** The worker's answers are reports too. */
const WORKER_CALL = /shunt(?:__|(?:\.mjs)?["']? )(?:read|write)\b/;

/** A refusal at the permission prompt carries what the user typed there. */
const USER_WORDS = /^(?:The user doesn't want|Permission for this|User (?:rejected|has answered))|\bthe user said:/;

/** The result of a command that went on in the background names its task, which may still be running. */
const BACKGROUND = /^Command [^\n]{0,200}\bbackground/;

/** A failing run often exits 0, behind a pipe. An `error:` further into a line is source, as in a diff or a search. */
const FAILURE =
  /\b[1-9]\d{0,5} (?:failed|failing|errors?)\b|^\s{0,4}(?:--- )?FAIL|^Traceback \(|^panic: |\berror TS\d+:|^(?:\S{1,300}: )?(?:fatal )?error(?:\[E\d+\])?: /m;

/** What a call was aimed at. Of a command, that is what comes before any here-document. */
function targetOf(call: Call): string {
  const { command } = call.input;
  if (typeof command !== 'string') return pathOf(call) ?? call.tool;
  const bodyStart = command.includes('<<') ? command.indexOf('\n', command.indexOf('<<')) : -1;
  return bodyStart < 0 ? command : command.slice(0, bodyStart);
}

export const hasFailed = ({ tool, isError, text }: Call): boolean => isError || (tool === 'Bash' && FAILURE.test(text));

export function callsThatStay(calls: readonly Call[]): Set<Call> {
  const latestFailures = [
    calls.findLast(({ isError }) => isError),
    calls.findLast((call) => call.tool === 'Bash' && hasFailed(call)),
  ];
  const stays = (call: Call): boolean =>
    !BULK_TOOLS.test(call.tool) ||
    latestFailures.includes(call) ||
    GUIDANCE.test(targetOf(call)) ||
    WORKER_CALL.test(targetOf(call)) ||
    (call.tool === 'Bash' && BACKGROUND.test(call.text)) ||
    (call.isError && USER_WORDS.test(call.text));
  return new Set(calls.filter(stays));
}
