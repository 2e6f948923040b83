// How to outline JSON.
import type { Language } from '../languages.ts';

export const json: Language = {
  files: '.json .jsonc .geojson .webmanifest .har .jsonld .babelrc .eslintrc composer.lock pipfile.lock flake.lock',
  wasm: 'tree-sitter-json/tree-sitter-json.wasm',
  isData: true,
  forbidsTrailingComma: true,
  // The grammar knows no plus sign in an exponent.
  tidy: (lines) => lines.map((line) => line.replace(/(?<=\d[eE])\+/g, '0')),
  nodes: { section: 'pair', item: 'object array' },
};
