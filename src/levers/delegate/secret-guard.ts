// The secret guard's quick part: what a file's name, folder or first bytes give away.
import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { baseName } from '../../base/paths.ts';

/** Settings and data, as opposed to source code that only handles secrets. */
const DATA_ENDING = String.raw`\.(ya?ml|json|toml|ini|conf|cfg|cnf|properties|xml|config|plist|hcl|tf)`;
export const DATA_FILE = new RegExp(`${DATA_ENDING}$|rc$`, 'i');

const SECRET_NAMES = [
  /^(\.env|id_(rsa|dsa|ecdsa|ed25519)|\.?credentials)/i,
  /\.(env|pem|key|p8|p12|pfx|jks|keystore|keytab|kdbx|ppk|ovpn|secrets?|tfvars|tfvars\.json|tfstate|tfstate\.backup)$/i,
  /^[._](netrc|pgpass|git-credentials|pypirc|htpasswd|dockercfg|dockerconfigjson|vault-token|s3cfg|boto|my\.cnf|terraformrc|dev\.vars|claude\.json)$/i,
  new RegExp(String.raw`(^|[._-])(secrets?|credentials|kubeconfig)(([._-][\w.-]{1,40})?${DATA_ENDING}|\.txt)?$`, 'i'),
];
const SECRET_FOLDER = /[/\\](\.ssh|\.aws|\.azure|\.gnupg|\.kube|\.config[/\\]gcloud|run[/\\]secrets)[/\\]/i;
/** Logins whose own names are ordinary. */
const SECRET_PATH =
  /[/\\](\.docker[/\\]config\.json|(\.codex|containers|\.?composer)[/\\]auth\.json|gh[/\\]hosts\.yml)$/i;
export const PEM_HEAD_BYTES = 8192;

export const PRIVATE_KEY = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY( BLOCK)?-----/;

/** Why an absolute path's name or folder, or those of what it links to, mark it as a secret. */
export function secretByName(path: string): string | undefined {
  for (const each of existsSync(path) ? [path, realpathSync.native(path)] : [path]) {
    const link = each === path ? '' : `a link to ${each}: `;
    const folder = SECRET_FOLDER.exec(each)?.[1];
    if (folder) return `${link}under ${folder}`;
    const name = baseName(each);
    if (SECRET_PATH.test(each) || SECRET_NAMES.some((pattern) => pattern.test(name)))
      return `${link}named like a secret`;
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
