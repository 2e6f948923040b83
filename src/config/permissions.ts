import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import ignore from 'ignore';
import { type DenyRule, loadDenyRules, upwardsFrom, type Whereabouts } from './deny-rules.ts';
import { hostOption } from './host-process.ts';
import { homeOf } from './settings.ts';

/** The user's rule that forbids this access to a path, if one does. */
export type AccessCheck = (access: 'Read' | 'Edit', path: string) => string | undefined;

/** A file that may not be read may not be written either. */
const TOOLS = { Read: ['*', 'Read'], Edit: ['*', 'Read', 'Edit', 'Write'] };
const MAX_LINKS = 40;

/** A path with the links in its existing part resolved. */
function realPath(path: string): string {
  const existing = upwardsFrom(path).find((each) => existsSync(each)) ?? path;
  return join(realpathSync.native(existing), relative(existing, path));
}

const isLink = (path: string): boolean =>
  existsSync(`${dirname(path)}/.`) && Boolean(lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink());

/** A path as given, each link on the way, and where it really leads. */
function spellingsOf(path: string): string[] {
  const chain = [path];
  for (let link = path; chain.length < MAX_LINKS && isLink(link); chain.push(link)) {
    link = resolve(realPath(dirname(link)), readlinkSync(link));
  }
  return [...new Set([...chain, ...chain.map(realPath)])];
}

/** The folders that a pattern starts from, and the rest of it in gitignore's terms. */
function anchor({ pattern = '', root }: DenyRule, { cwd, project }: Whereabouts): [string[], string] {
  if (pattern.startsWith('//')) return [[parse(project).root], pattern.slice(1)];
  if (pattern.startsWith('~/')) return [[homeOf(process.env)], pattern.slice(1)];
  if (pattern.startsWith('/')) return [[root], pattern];
  return [[project, cwd, ...(upwardsFrom(project).includes(root) ? [root] : [])], pattern.replace(/^\.\//, '')];
}

function matches(rule: DenyRule, paths: readonly string[], where: Whereabouts): boolean {
  const [folders, pattern] = anchor(rule, where);
  // A folder's rule covers the folder itself; the part before any wildcard may lead through a link.
  const glob = pattern.replace(/\/\*\*$/, '') || '**';
  const [, fixed = '', rest = ''] = glob.match(/^((?:[^*?[\\]*\/)?(?:[^*?[\\/]+$)?)(.*)$/s) ?? [];
  return folders.some((folder) => {
    const target = realPath(join(folder, fixed));
    const forms: [string, string][] = [
      [folder, glob],
      [realPath(folder), glob],
      ...(fixed
        ? [[dirname(target), `/${relative(dirname(target), target)}${rest && `/${rest}`}`] as [string, string]]
        : []),
    ];
    return forms.some(([from, form]) => {
      const matcher = ignore().add(form);
      const inside = paths.map((path) => relative(from, path).replaceAll(sep, '/')).filter(ignore.isPathValid);
      return inside.some((path) => matcher.ignores(path));
    });
  });
}

/** Checks paths against the user's deny rules as Claude Code does for its own tools, through symbolic links too. */
export function denyRulesFor(where: Whereabouts): AccessCheck {
  const rules = loadDenyRules(where);
  return (access, path) => {
    const relevant = rules.filter(
      ({ tool, pattern }) => TOOLS[access].includes(tool) && (pattern || tool !== 'Read' || access === 'Read'),
    );
    const paths = relevant.length > 0 ? spellingsOf(resolve(where.cwd, path)) : [];
    return relevant.find((rule) => !rule.pattern || matches(rule, paths, where))?.text;
  };
}

/** Whether the session's main conversation has been denied a tool altogether. */
export function lacksTool(name: string, where: Whereabouts): boolean {
  const offered = hostOption('--tools')
    ?.join(' ')
    .split(/[\s,]+/);
  if (offered && !offered.includes(name) && !offered.includes('default')) return true;
  return loadDenyRules(where).some(({ tool, pattern }) => tool === name && !pattern);
}
