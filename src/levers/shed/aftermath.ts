import { resolve } from 'node:path';
import { splitLines } from '../../base/text.ts';
import { pathOf } from '../../conversation/call.ts';
import type { Fact, Memory, SeenRange } from '../../conversation/memory.ts';
import { MARKER_SHAPE } from '../../conversation/mentions.ts';
import { fileKey, linesOnDisk, seenRange } from '../../conversation/seen.ts';
import type { Workspace } from '../../conversation/workspace.ts';
import { linesShown } from '../../formats/output/lines-shown.ts';
import { analyse } from '../../shell/analyse.ts';
import { isKnown } from '../../shell/steps.ts';
import type { PastCall } from './past-call.ts';
import type { Plan } from './plan.ts';
import { INPUT_NOTICE, type Stub } from './stubs.ts';

export const stubsOf = ({ results, inputs }: Plan): Stub[] => [
  ...results.map(({ stub }) => stub),
  ...inputs.flatMap(({ stubs }) => stubs),
];

/** The lines of a plan's stubs that must never be written into a file. */
export const markersOf = (plan: Plan): string[] => [
  ...new Set(stubsOf(plan).flatMap(({ text }) => text.match(MARKER_SHAPE) ?? [])),
];

const commandOf = ({ tool, input }: Pick<PastCall, 'tool' | 'input'>): string =>
  tool === 'Bash' && typeof input.command === 'string' ? input.command : '';

/** The files that lose text by a plan: those that its results showed and its inputs wrote. */
function filesLost({ results, inputs }: Plan, workspace: Workspace): Set<string> {
  const read = results.flatMap(({ call }) => {
    if (call.tool === 'Read') return pathOf(call) ?? [];
    const steps = analyse(commandOf(call), workspace)?.steps ?? [];
    return steps
      .map((step) => (step.kind === 'own' ? step.read : step))
      .flatMap((step) => (step?.kind === 'read' ? step.path : []));
  });
  // Without its here-documents a command is short enough to be analysed.
  const written = inputs.flatMap(
    ({ call, input }) => pathOf(call) ?? analyse(commandOf({ ...call, input }), workspace)?.overwrites ?? [],
  );
  return new Set([...read, ...written].filter(isKnown).map((path) => resolve(workspace.cwd, path)));
}

/** The host cuts a Read that names no range at about 25,000 tokens, and older hosts at 2,000 lines. */
const mayBePage = (text: string): boolean => text.length > 30_000 || splitLines(text).length >= 2_000;

interface Holding {
  seen: SeenRange[];
  /** All of it is held as of some call, and so is every edit since. */
  isWhole: boolean;
}

/** What the conversation still holds of each of these files once a plan is carried out. */
function holdings(
  paths: Set<string>,
  calls: readonly PastCall[],
  plan: Plan,
  workspace: Workspace,
): Map<string, Holding> {
  const held = new Map([...paths].map((path): [string, Holding] => [path, { seen: [], isWhole: false }]));
  const shedResults = new Set(plan.results.map(({ call }) => call));
  const shedInputs = new Map(plan.inputs.map(({ call, input }) => [call, input]));
  for (const call of calls.filter(({ isError }) => !isError)) {
    const { tool, file, text, notices } = call;
    const input = shedInputs.get(call) ?? call.input;
    const command = commandOf({ tool, input });
    const hasLostInput = JSON.stringify(input).includes(INPUT_NOTICE);
    if (command && !shedResults.has(call)) {
      const shown = linesShown({ kind: 'command', command, text, isError: false, deliveredBytes: 0 }, workspace);
      for (const { path, range, lines } of shown) held.get(path)?.seen.push(seenRange(range.start, lines));
    }
    const named = command ? (hasLostInput && analyse(command, workspace)?.overwrites) || [] : [pathOf(call) ?? ''];
    for (const holding of named.flatMap((path) => held.get(resolve(workspace.cwd, path)) ?? [])) {
      if (hasLostInput) holding.isWhole = false;
      else if (tool === 'Write') holding.isWhole = true;
      else if (file && !shedResults.has(call)) {
        holding.seen.push(seenRange(file.startLine, splitLines(file.text)));
        holding.isWhole ||= input.offset === undefined && input.limit === undefined && !notices && !mayBePage(text);
      }
    }
  }
  return held;
}

/** What the write guard and the repeat-read rule must know once a plan is carried out. */
export function factsAfter(calls: readonly PastCall[], plan: Plan, memory: Memory, workspace: Workspace): Fact[] {
  const facts = [...holdings(filesLost(plan, workspace), calls, plan, workspace)].flatMap(
    ([path, { seen, isWhole }]): Fact[] => {
      const lineCount = linesOnDisk(path, workspace)?.length;
      if (lineCount === undefined) return [];
      const asked: Fact = { type: 'asked', key: fileKey(path) };
      if (isWhole) return [asked];
      const { pageLines } = memory.unseen.get(path) ?? {};
      return [
        asked,
        { type: 'unseen', path, lineCount, pageLines },
        ...seen.map((range): Fact => ({ type: 'seen', path, ...range })),
      ];
    },
  );
  // Writes are checked for markers, and a fork finds its parent's guards, only by way of a view. A stub is one.
  const [first] = [...plan.results, ...plan.inputs];
  if (!first || memory.views.length > 0) return facts;
  return [...facts, { type: 'viewed', id: first.call.id, key: 'shed', format: 'log', paths: [] }];
}
