import { join } from 'node:path';
import { denyRulesFor } from '../config/permissions.ts';
import { loadSettings } from '../config/settings.ts';
import type { Front, HookContext } from '../conversation/context.ts';
import { originalsDir } from '../conversation/originals.ts';
import { forget, loadFacts, saveFacts, saveProject, saveTranscriptPath } from '../conversation/state.ts';
import { book } from '../ledger/ledger.ts';
import { inherit } from '../levers/guard/fork.ts';
import { afterCall, type Replacement } from './after-call.ts';
import { beforeCall } from './before-call.ts';
import type { Answer, HostEvent, LoopInfo } from './protocol.ts';

/** Where originals go, unless the user's rules would keep the model from reading them back. */
function readableOriginalsDir(loop: LoopInfo): string | undefined {
  const folder = loop.transcriptPath && originalsDir(loop.transcriptPath);
  return folder && !denyRulesFor(loop)('Read', join(folder, 'original.txt')) ? folder : undefined;
}

export function contextOf(loop: LoopInfo, front: Front): HookContext {
  const { settings } = loadSettings();
  const transcriptPath = loop.transcriptPath || undefined;
  return { ...loop, front, settings, transcriptPath, originalsDir: readableOriginalsDir(loop) };
}

/** Leaves what the CLI needs to know of a session when the model runs it. */
function locate({ settings, session, project, transcriptPath }: HookContext): void {
  saveProject(settings.state_dir, session, project);
  if (transcriptPath) saveTranscriptPath(settings.state_dir, session, transcriptPath);
}

async function start(context: HookContext, hostVersion: string | undefined): Promise<void> {
  const { disabled, state_dir } = context.settings;
  locate(context);
  if (!disabled) book(state_dir, context, { type: 'start', hostVersion });
  (await import('../ledger/tidy.ts')).tidy(state_dir);
}

/** Answers one event of Claude Code, from either front. */
export async function handle(context: HookContext, event: HostEvent): Promise<Answer & Partial<Replacement>> {
  const stateDir = context.settings.state_dir;
  // Reading in bulk is what that agent is for.
  const isBulkReader = /(^|:)bulk-reader$/.test(context.agentType ?? '');
  if (['before', 'after', 'filter'].includes(event.type)) inherit(context);
  switch (event.type) {
    case 'before':
      return { refusal: isBulkReader ? undefined : await beforeCall(context, event.call) };
    case 'after':
      return (isBulkReader ? undefined : await afterCall(context, event.call)) ?? {};
    case 'command':
      return { text: (await import('./slash-command.ts')).runSlashCommand(context, event.args) };
    case 'shed':
      return { payload: await (await import('./shed.ts')).handleShed(context, event.payload) };
    case 'delegate':
      return { payload: await (await import('./delegate.ts')).handleDelegate(context, event.payload) };
    case 'start':
      await start(context, event.hostVersion);
      return {};
    case 'forked':
      locate(context);
      saveFacts(stateDir, context, [{ type: 'forked' }]);
      return {};
    case 'rewound':
      // The Reads that lifted a guard may be among the turns that went.
      saveFacts(
        stateDir,
        context,
        loadFacts(stateDir, context).filter(({ type }) => type === 'unseen'),
      );
      return {};
    case 'compacted':
      forget(stateDir, context);
      book(stateDir, context, event);
      return {};
    case 'ignored':
      book(stateDir, context, { type: 'ignored', call: event.callId });
      return {};
    case 'fault':
      book(stateDir, context, event);
      return {};
    case 'filter':
      // After /clear the module hears of no new start, only of a new session's first call.
      locate(context);
      return {};
  }
}
