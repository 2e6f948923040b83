// The host's tools that can wait behind its tool search, and how the model is told of them.
import { sum } from '../../base/sums.ts';

interface RareTool {
  /** A few words, so that the model knows when to load it. */
  use: string;
  /** The size of its definition in a request, on Claude Code 2.1.358. */
  bytes: number;
  /** Words that call for it, besides its own name. */
  calledFor: RegExp;
}

/**
 * Large, and outside everyday work. A tool that is not listed stays where the host put it, since the host may rely
 * on the model calling it unprompted.
 */
const RARE_TOOLS: Record<string, RareTool> = {
  Workflow: {
    use: 'run a multi-agent script, when the user asks',
    bytes: 5745,
    calledFor:
      /ultracode|\b(use|run|with) (a|the) workflow|^\/workflow|\bfan out|multi-agent|orchestrat.{0,40}agents/im,
  },
  ScheduleWakeup: { use: 'pace a /loop that has no interval', bytes: 4668, calledFor: /(^|\s)\/loop\b/ },
  ReportFindings: { use: "report a code review's findings", bytes: 2510, calledFor: /^\/(code-)?review\b/m },
  ListAgents: {
    use: 'list agents and sessions to message',
    bytes: 1963,
    calledFor: /\bteammates?\b|\bagent team|\bother (claude )?sessions?\b/i,
  },
  // Only subscribers have it. Its size is a reported 12,800 tokens.
  Artifact: {
    use: 'publish or update a shareable page',
    bytes: 38_000,
    calledFor: /(?<!(build|ci|maven) )\bartifact\b/i,
  },
};

export const RARE_TOOL_NAMES = Object.keys(RARE_TOOLS);

/** Whether a prompt, or the text of the command that it runs, plainly needs a tool. */
export const isCalledFor = (tool: string, text: string): boolean =>
  RARE_TOOLS[tool]?.calledFor.test(text) === true || new RegExp(`\\b${tool}(\\(|\`| tool)|[a-z] ${tool}\\b`).test(text);

export const definitionBytes = (tool: string): number => RARE_TOOLS[tool]?.bytes ?? 0;

const lineFor = (tool: string): string => `${tool}: ${RARE_TOOLS[tool]?.use}`;

/** The tools that `withUses` named in some messages, given as JSON. */
export const announcedIn = (json: string): string[] =>
  RARE_TOOL_NAMES.filter((tool) => json.includes(`\\n${lineFor(tool)}`));

/** What each request is spared by deferring these tools, less the lines that name them. */
export const netBytes = (tools: readonly string[]): number =>
  sum(tools, (tool) => definitionBytes(tool) - lineFor(tool).length - 1);

/** The heading of the host's list, and the names under it. */
const HOST_LIST = /^(The following deferred tools are (?:now )?available.*)((?:\n.+)+)/m;

/**
 * The host's notice of its deferred tools, with the use of each of `tools` beside its name. The host leaves them out of
 * a conversation's first list and sends a second for them alone, so the first gains them and the second is dropped.
 */
export function withUses(notice: string, tools: readonly string[], isFirst: boolean): string | null {
  const [list, heading, names = ''] = HOST_LIST.exec(notice) ?? [];
  const listed = names.trim().split('\n');
  const ours = tools.filter((tool) => isFirst || listed.includes(tool));
  if (!list || ours.length === 0) return notice;
  const others = listed.filter((name) => !ours.includes(name));
  if (!isFirst && others.length === 0 && list === notice) return null;
  return notice.replace(list, () => [heading, ...others, ...ours.map(lineFor)].join('\n'));
}
