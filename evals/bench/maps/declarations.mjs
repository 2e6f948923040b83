// Top-level declarations as parsers other than shunt's see them: `{ name, start, end? }`, lines counted from 1.

import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import ts from 'typescript-parser';

const run = (program, args) => execFileSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe' });

const boundNames = (name) =>
  ts.isIdentifier(name)
    ? [name.text]
    : name.elements.flatMap((element) => (element.name ? boundNames(element.name) : []));

function namesIn(statement) {
  if (ts.isImportEqualsDeclaration(statement)) return [];
  if (!ts.isVariableStatement(statement)) return statement.name ? [statement.name.text] : [];
  // `const x = require(…)` is an import.
  return statement.declarationList.declarations
    .filter(({ initializer }) => !initializer?.getText().startsWith('require('))
    .flatMap(({ name }) => boundNames(name));
}

export function scriptDeclarations(path) {
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  const lineAt = (offset) => file.getLineAndCharacterOfPosition(offset).line + 1;
  return file.statements.flatMap((statement) =>
    namesIn(statement).map((name) => ({ name, start: lineAt(statement.getStart()), end: lineAt(statement.end) })),
  );
}

const PYTHON = `
import ast, json, sys
found = []
for node in ast.parse(open(sys.argv[1], 'rb').read()).body:
    targets = getattr(node, 'targets', []) if isinstance(node, ast.Assign) else [node.target] if isinstance(node, ast.AnnAssign) else []
    names = [target.id for target in targets if isinstance(target, ast.Name)]
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)): names = [node.name]
    start = min(part.lineno for part in [node, *getattr(node, 'decorator_list', [])])
    found += [{'name': name, 'start': start, 'end': node.end_lineno} for name in names]
print(json.dumps(found))
`;

export const pythonDeclarations = (path) => JSON.parse(run('python3', ['-c', PYTHON, path]));

const hasCtags = spawnSync('ctags', ['--version'], { encoding: 'utf8' }).stdout?.includes('Universal') ?? false;
const NOT_DECLARATIONS = /^(package|packageName|namespace|alias|heredoc|enumerator|local|label|library)$/;
const OPEN_SCOPES = /^(package|namespace)$/;

/** Whatever ctags finds outside any type or function. Its ranges are not exact enough to check against. */
function taggedDeclarations(path) {
  const tags = run('ctags', ['--output-format=json', '--fields=+neK', '--extras=-{anonymous}', '-f', '-', path])
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  const bodies = tags.filter(({ kind, end }) => end && !OPEN_SCOPES.test(kind));
  return tags
    .filter(({ kind, scopeKind }) => !NOT_DECLARATIONS.test(kind) && (!scopeKind || OPEN_SCOPES.test(scopeKind)))
    .filter(
      ({ name, line }) => !name.startsWith('__anon') && !bodies.some((body) => body.line < line && line < body.end),
    )
    .map(({ name, line }) => ({ name, start: line }));
}

/** Nothing where no independent parser is at hand. */
export function declarationsOf(path) {
  if (/\.[cm]?[jt]sx?$/.test(path)) return scriptDeclarations(path);
  if (/\.pyi?$/.test(path)) return pythonDeclarations(path);
  if (!hasCtags || !/\.(go|rs|java|c|h|cc|cpp|hpp|cs|rb|php|kt|sh|bash)$/.test(path)) return undefined;
  const lines = readFileSync(path, 'utf8').split('\n');
  // In these, ctags gives many locals and members no scope, so only the margin tells.
  const isScopeless = /\.(kt|sh|bash|php|rb|rs)$/.test(path);
  return taggedDeclarations(path).filter(({ start }) => !isScopeless || /^\S/.test(lines[start - 1]));
}
