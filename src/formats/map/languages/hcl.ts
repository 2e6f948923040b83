// How to outline HCL and Terraform.
import type { Language } from '../languages.ts';

export const hcl: Language = {
  files: '.tf .tfvars .tofu .hcl .nomad',
  wasm: '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
  nodes: { type: 'block', value: 'attribute object_elem', body: 'body', nameless: 'block', table: 'object' },
};
