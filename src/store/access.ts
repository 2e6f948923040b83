import { cliOrigin } from './cli-origin.ts';
import { denyRulesFor } from './permissions.ts';

/** Inside a host, throws where the user's rules deny this access to a path. */
export function assertAllowed(access: 'Read' | 'Edit', path: string): void {
  const { session, project } = cliOrigin();
  const rule = session && denyRulesFor({ cwd: process.cwd(), project })(access, path);
  if (rule) throw new Error(`The permission rule ${rule} denies access to ${path}.`);
}
