import { join } from 'node:path';
import { book } from '../../ledger/ledger.ts';
import type { Front } from '../../ledger/records.ts';
import { forget, loadFacts, saveFacts, saveProject, saveTranscriptPath } from '../../store/conversation.ts';
import { originalsDir } from '../../store/originals.ts';
import { denyRulesFor } from '../../store/permissions.ts';
import type { Scene } from '../../store/scene.ts';
import { loadSettings } from '../../store/settings.ts';
import { afterCall, type Replacement } from './after-call.ts';
import { beforeCall } from './before-call.ts';
import { inherit } from './fork.ts';
import type { Answer, HostEvent, Place } from './protocol.ts';

/** Where originals go, unless the user's rules would keep the model from reading them back. */
function readableOriginalsDir(place: Place): string | undefined {
  const folder = place.transcriptPath && originalsDir(place.transcriptPath);
  return folder && !denyRulesFor(place)('Read', join(folder, 'original.txt')) ? folder : undefined;
}

export function sceneOf(place: Place, front: Front): Scene {
  const { settings } = loadSettings();
  const transcriptPath = place.transcriptPath || undefined;
  return { ...place, front, settings, transcriptPath, originalsDir: readableOriginalsDir(place) };
}

/** Leaves what the CLI needs to know of a session when the model runs it. */
function locate({ settings, session, project, transcriptPath }: Scene): void {
  saveProject(settings.state_dir, session, project);
  if (transcriptPath) saveTranscriptPath(settings.state_dir, session, transcriptPath);
}

async function start(scene: Scene, hostVersion: string | undefined): Promise<void> {
  const { disabled, state_dir } = scene.settings;
  locate(scene);
  if (!disabled) book(state_dir, scene, { type: 'start', hostVersion });
  (await import('../../ledger/tidy.ts')).tidy(state_dir);
}

/** Answers one event of Claude Code, from either front. */
export async function handle(scene: Scene, event: HostEvent): Promise<Answer & Partial<Replacement>> {
  const stateDir = scene.settings.state_dir;
  // Reading in bulk is what that agent is for.
  const isBulkReader = /(^|:)bulk-reader$/.test(scene.agentType ?? '');
  if (['before', 'after', 'filter'].includes(event.type)) inherit(scene);
  switch (event.type) {
    case 'before':
      return { refusal: isBulkReader ? undefined : await beforeCall(scene, event.call) };
    case 'after':
      return (isBulkReader ? undefined : await afterCall(scene, event.call)) ?? {};
    case 'command':
      return { text: (await import('./slash-command.ts')).runSlashCommand(scene, event.args) };
    case 'shed':
      return { payload: await (await import('./shed.ts')).handleShed(scene, event.payload) };
    case 'delegate':
      return { payload: await (await import('./delegate.ts')).handleDelegate(scene, event.payload) };
    case 'start':
      await start(scene, event.hostVersion);
      return {};
    case 'forked':
      locate(scene);
      saveFacts(stateDir, scene, [{ type: 'forked' }]);
      return {};
    case 'rewound':
      // The Reads that lifted a guard may be among the turns that went.
      saveFacts(
        stateDir,
        scene,
        loadFacts(stateDir, scene).filter(({ type }) => type === 'unseen'),
      );
      return {};
    case 'compacted':
      forget(stateDir, scene);
      book(stateDir, scene, event);
      return {};
    case 'ignored':
      book(stateDir, scene, { type: 'ignored', call: event.callId });
      return {};
    case 'fault':
      book(stateDir, scene, event);
      return {};
    case 'filter':
      // After /clear the module hears of no new start, only of a new session's first call.
      locate(scene);
      return {};
  }
}
