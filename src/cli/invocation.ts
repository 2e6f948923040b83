// What any command may need to know of how it was called.
/** The command line is wrong. The CLI adds the command's usage and exits with 2. */
export class UsageError extends Error {}

/** Which of Claude Code's fronts is running this command as `/shunt`, if one is. */
export const slashFront = (): string | undefined => process.env.SHUNT_SLASH_FRONT;
