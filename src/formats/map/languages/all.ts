// Every language, by the name that its grammar ships under. Those with a library of their own load it on first use.
import type { Language } from '../languages.ts';

export * from './bash.ts';
export { c, cpp } from './c.ts';
export * from './csharp.ts';
export * from './css.ts';
export * from './go.ts';
export * from './hcl.ts';
export * from './html.ts';
export * from './java.ts';
export * from './javascript.ts';
export * from './json.ts';
export * from './kotlin.ts';
export * from './php.ts';
export * from './python.ts';
export * from './ruby.ts';
export * from './rust.ts';
export * from './scala.ts';
export * from './toml.ts';
export * from './yaml.ts';

export const markdown: Language = {
  files: '.md .markdown .mdx',
  outline: async (lines) => (await import('../markdown-outline.ts')).outlineMarkdown(lines),
};

export const table: Language = {
  files: '.csv .tsv',
  map: async (page) => (await import('../table.ts')).mapTable(page),
};

export const jsonLines: Language = {
  files: '.jsonl .ndjson',
  map: async (page) => (await import('../table.ts')).mapJsonLines(page),
};
