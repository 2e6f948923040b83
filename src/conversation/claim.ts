// Lets only one of two installed copies answer an event.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makePrivateFolder, PRIVATE_FILE } from '../base/files.ts';
import { fingerprint } from '../base/fingerprint.ts';
import { sessionDir } from './state.ts';

/** The fields that tell one hook event from another, as both hosts name them. */
export interface Claimed {
  session_id: string;
  hook_event_name: string;
  tool_use_id?: unknown;
  prompt_id?: unknown;
}

/**
 * Whether this process is the one to answer an event. With shunt installed twice the host starts both copies at once,
 * and the slower would take the other's view for an earlier one. Both answer an event that has no id.
 */
export function claim(stateDir: string, event: Claimed): boolean {
  const { session_id, hook_event_name: name, tool_use_id, prompt_id } = event;
  const id = name === 'UserPromptExpansion' ? prompt_id : tool_use_id;
  if (typeof id !== 'string') return true;
  const folder = join(sessionDir(stateDir, session_id), 'claims');
  // Some providers number their calls afresh in each turn, so the id alone would not do.
  const path = join(folder, fingerprint(JSON.stringify(event)));
  try {
    makePrivateFolder(folder);
    writeFileSync(path, '', { flag: 'wx', mode: PRIVATE_FILE });
    return true;
  } catch (error) {
    // An unwritable state folder must not silence `/shunt doctor`, which reports it.
    const { code, syscall } = error as NodeJS.ErrnoException;
    return code !== 'EEXIST' || syscall !== 'open';
  }
}
