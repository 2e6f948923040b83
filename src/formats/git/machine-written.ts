const LOCKFILE =
  /(?:^|\/)(?:[^/]+\.lock|[^/]+\.lockfile|package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|go(?:\.work)?\.sum|Package\.resolved|\.terraform\.lock\.hcl|pylock\.toml)$/;
const GENERATED_NAME =
  /(?:\.(?:[cm]?js|css|ts)\.map|\.pb(?:\.gw)?\.(?:go|cc|h|swift)|_pb2(?:_grpc)?\.pyi?|\.(?:g|freezed)\.dart|\.[Dd]esigner\.cs|[._]generated\.\w+|\.tsbuildinfo)$|(?:^|\/)(?:zz_generated|__generated__\/)/;
const GENERATED_NOTICE = /^.\s*(?:\/\/|#|\/?\*|--|<!--|;).*(?:@generated\b|generated\b.*\bdo not (?:edit|modify))/i;
const MINIFIED_LINE_LENGTH = 500;
/** A generator signs a file at its top. Further down, the same words are a generator's own source. */
const NOTICE_LINES = 5;

/** Why nobody would read this file's diff, if so. `body` is its hunks, from the first `@@`. */
export function machineWritten(path: string, body: readonly string[]): string | undefined {
  if (LOCKFILE.test(path)) return 'lockfile';
  if (/\.min\.(?:[cm]?js|css)$/.test(path)) return 'minified';
  if (GENERATED_NAME.test(path)) return 'generated';
  // A notice that the change takes away, from a file that stays, means that someone now writes it by hand.
  const gone = / \+0,0 /.test(body[0] ?? '') ? '+' : '-';
  const top = /^@@ -[01][, ]/.test(body[0] ?? '') ? body.slice(1, 1 + NOTICE_LINES) : [];
  if (top.some((line) => line[0] !== gone && GENERATED_NOTICE.test(line.slice(0, 200)))) return 'generated';
  if (!/\.(?:[cm]?js|css)$/.test(path)) return undefined;
  // One long line among short ones is as likely to be an image in hand-written code.
  const changed = body.filter((line) => /^[+-]/.test(line));
  const dense = changed.filter((line) => line.length > MINIFIED_LINE_LENGTH && line.split(/[;{}]/, 21).length > 20);
  return dense.length > 0 && dense.length >= changed.length / 3 ? 'minified' : undefined;
}
