/** The user's rule that forbids this access to a path, if one does. */
export type AccessCheck = (access: 'Read' | 'Edit', path: string) => string | undefined;

export function denyRulesFor(_where: { cwd: string; project: string }): AccessCheck {
  return () => undefined;
}
