import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';

const SECRET_NAME =
  /^(\.env|id_(rsa|dsa|ecdsa|ed25519)|\.?credentials)|^(\.netrc|_netrc|\.pgpass|\.git-credentials|\.pypirc|\.htpasswd)$|\.(env|pem|key|p12|pfx|jks|keystore|ppk|tfstate|tfstate\.backup)$/i;
const SECRET_FOLDER = /[/\\](\.ssh|\.aws|\.gnupg|\.kube)[/\\]/i;
export const PEM_HEAD_BYTES = 8192;

export const PRIVATE_KEY = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY( BLOCK)?-----/;

/** Why an absolute path's name or folder, or those of what it links to, mark it as a secret. */
export function secretByName(path: string): string | undefined {
  for (const each of existsSync(path) ? [path, realpathSync.native(path)] : [path]) {
    const link = each === path ? '' : `a link to ${each}: `;
    const folder = SECRET_FOLDER.exec(each)?.[1];
    if (folder) return `${link}under ${folder}`;
    if (SECRET_NAME.test(each.split(/[/\\]/).at(-1) ?? '')) return `${link}named like a secret`;
  }
  return undefined;
}

function headOf(path: string): string {
  // Opening a pipe would wait for its writer.
  if (!statSync(path).isFile()) return '';
  const file = openSync(path, 'r');
  try {
    const head = Buffer.alloc(PEM_HEAD_BYTES);
    return head.toString('latin1', 0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

/** The guard's quick part, for an absolute path. A file that cannot be opened cannot be sent either, so it counts. */
export function looksSecret(path: string): boolean {
  try {
    return secretByName(path) !== undefined || PRIVATE_KEY.test(headOf(path));
  } catch {
    return true;
  }
}
