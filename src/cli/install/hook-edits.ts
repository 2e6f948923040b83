// Adds shunt's hooks to a settings file's text, and takes them out again.
import { getNodeValue, type Node } from 'jsonc-parser/lib/esm/main.js';
import { INSTALL_MARK } from '../../base/plugin.ts';
import type { HookTable } from './hook-table.ts';
import { appendTo, eolOf, innerOf, memberOf, removeValue, treeOf, withInner } from './json-text.ts';

/** What the hooks' text does not tell of the file as it was. */
export interface UndoNotes {
  /** The object that was added to a file which held no value. */
  seed?: string | undefined;
  /** Containers that were there but empty, by key (the file's is `''`), with their white space if that was all. */
  wasEmpty: Record<string, string | null>;
}

export interface EditedSettings {
  text: string;
  undo: UndoNotes;
}

function rootOf(text: string): Node | undefined {
  const root = treeOf(text);
  if (root && root.type !== 'object') throw new Error('it does not hold a JSON object');
  return root;
}

interface InstalledHook {
  event: string;
  group: Node;
  hook: Node;
}

function installedIn(text: string): InstalledHook[] {
  const itemsOf = (node: Node | undefined): Node[] => (node?.type === 'array' && node.children) || [];
  const events = memberOf(rootOf(text), 'hooks');
  return ((events?.type === 'object' && events.children) || []).flatMap(({ children: [name, groups] = [] }) =>
    itemsOf(groups).flatMap((group) =>
      itemsOf(memberOf(group, 'hooks'))
        .filter((hook) => String(memberOf(hook, 'command')?.value).endsWith(INSTALL_MARK))
        .map((hook) => ({ event: String(name?.value), group, hook })),
    ),
  );
}

export const hasHooks = (text: string): boolean => installedIn(text).length > 0;

/** Whether the text has just these hooks of shunt's, in whatever order and layout. */
export function hasExactly(text: string, table: HookTable): boolean {
  const describe = (event: string, matcher: unknown, hook: object): string =>
    JSON.stringify([event, matcher, Object.entries(hook).sort()]);
  const found = installedIn(text).map(({ event, group, hook }) =>
    describe(event, memberOf(group, 'matcher')?.value, getNodeValue(hook)),
  );
  const wanted = Object.entries(table).flatMap(([event, groups]) =>
    groups.flatMap(({ matcher, hooks }) => hooks.map((hook) => describe(event, matcher, hook))),
  );
  return found.sort().join() === wanted.sort().join();
}

/** Adds hooks after the user's own, since Codex trusts a hook by its place. */
export function withHooks(original: string, table: HookTable): EditedSettings {
  const eol = eolOf(original);
  const seed = rootOf(original) ? undefined : `${original.trim() && !original.endsWith('\n') ? eol : ''}{}${eol}`;
  const undo: UndoNotes = { seed, wasEmpty: {} };
  let text = original + (seed ?? '');
  const append = (name: string, container: Node | undefined, value: unknown, key?: string): void => {
    const type = key === undefined ? 'array' : 'object';
    if (container?.type !== type) throw new Error(`its "${name}" is not a JSON ${type}`);
    const inner = innerOf(text, container);
    if (!container.children?.length) undo.wasEmpty[name] = inner.trim() ? null : inner;
    text = appendTo(text, container, value, key);
  };
  const events = (): Node | undefined => memberOf(rootOf(text), 'hooks');

  if (!events()) append('', rootOf(text), table, 'hooks');
  else {
    for (const [event, groups] of Object.entries(table)) {
      if (!memberOf(events(), event)) append('hooks', events(), groups, event);
      else for (const group of groups) append(event, memberOf(events(), event), group);
    }
  }
  return { text, undo };
}

/** Takes out one hook, and with it each container around it that holds nothing else and was not there before. */
function withoutHook(text: string, { event, hook }: InstalledHook, { wasEmpty }: UndoNotes): string {
  // From the inside out: the group's list, the event's list, the table and the file.
  const names = [undefined, event, 'hooks', ''];
  let value = hook;
  for (const name of names) {
    const container = value.parent?.type === 'property' ? value.parent.parent : value.parent;
    if (container?.children?.length !== 1) break;
    const removed = removeValue(text, value);
    const emptied = { ...container, length: container.length - (text.length - removed.length) };
    if (innerOf(removed, emptied).trim()) break;
    const space = name === undefined ? undefined : wasEmpty[name];
    if (name === '' || space !== undefined) return withInner(removed, emptied, space ?? '');
    value = name === undefined ? (container.parent?.parent ?? container) : container;
  }
  return removeValue(text, value);
}

/** The text without shunt's hooks. Where nothing else has changed, that is the text as it was. */
export function withoutHooks({ text, undo }: EditedSettings): string {
  const last = installedIn(text).at(-1);
  if (last) return withoutHooks({ text: withoutHook(text, last, undo), undo });
  const isOnlySeed = undo.seed && text.endsWith(undo.seed) && !rootOf(text)?.children?.length;
  return isOnlySeed ? text.slice(0, -(undo.seed?.length ?? 0)) : text;
}
