import type { Grammar } from './syntaxes.ts';

/** A tree-sitter grammar, or a format with a reader of its own. */
export type Language = Grammar | 'component' | 'markdown' | 'table' | 'json-lines';

/** Each language's extensions (with a dot), whole file names, and interpreters (after `#!`), in lower case. */
const SIGNS: Record<Language, string> = {
  bash: '.sh .bash .zsh .ksh .bats .bashrc .bash_profile .profile .zshrc pkgbuild #!sh #!bash #!zsh #!ksh #!dash',
  c: '.c',
  // The C++ grammar reads C headers too, which saves guessing what a `.h` holds.
  cpp: '.h .cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .ipp .inl .tpp .ino .cu .cuh',
  component: '.vue .svelte',
  csharp: '.cs .csx',
  css: '.css',
  go: '.go',
  java: '.java',
  javascript: '.js .mjs .cjs .jsx #!node #!nodejs',
  json: '.json .jsonc .geojson .webmanifest .har .jsonld .babelrc .eslintrc composer.lock pipfile.lock flake.lock',
  'json-lines': '.jsonl .ndjson',
  kotlin: '.kt .kts',
  markdown: '.md .markdown .mdx',
  php: '.php .phtml #!php',
  python: '.py .pyi .pyw .bzl sconstruct sconscript #!python #!pypy',
  ruby: '.rb .rake .gemspec .ru rakefile gemfile vagrantfile podfile fastfile guardfile #!ruby',
  rust: '.rs',
  table: '.csv .tsv',
  tsx: '.tsx',
  typescript: '.ts .mts .cts #!deno #!bun #!tsx #!ts-node',
  yaml: '.yaml .yml .clang-format .clang-tidy',
};

const LANGUAGES = new Map(
  Object.entries(SIGNS).flatMap(([language, signs]) => signs.split(' ').map((sign) => [sign, language as Language])),
);

const baseName = (path: string): string => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** `#!python` for `#!/usr/bin/env -S python3.12 -u`. */
function interpreterOf(firstLine: string): string {
  const words = /^\uFEFF?#!(.{1,200})/.exec(firstLine)?.[1]?.trim().split(/\s+/) ?? [];
  const program = words.map(baseName).find((word) => word !== 'env' && !/^-|=/.test(word));
  return `#!${/^[a-z-]*/.exec(program ?? '')?.[0]}`;
}

export function languageOf(path: string, firstLine = ''): Language | undefined {
  const name = baseName(path).toLowerCase();
  const extension = name.slice(Math.max(name.lastIndexOf('.'), 0));
  return LANGUAGES.get(name) ?? LANGUAGES.get(extension) ?? LANGUAGES.get(interpreterOf(firstLine));
}

/** Whether a map of this file is worth trying. It loads no parser. */
export const hasParser = (path: string, firstLine = ''): boolean => languageOf(path, firstLine) !== undefined;

export const grammarOf = (language: Language | undefined): Grammar | undefined =>
  language === 'component' || language === 'markdown' || language === 'table' || language === 'json-lines'
    ? undefined
    : language;
