// How to outline shell scripts.
import type { Language } from '../languages.ts';

export const bash: Language = {
  files: '.sh .bash .zsh .ksh .bats .bashrc .bash_profile .profile .zshrc pkgbuild #!sh #!bash #!zsh #!ksh #!dash',
  wasm: 'tree-sitter-bash/tree-sitter-bash.wasm',
  nodes: {
    function: 'function_definition',
    value: 'variable_assignment declaration_command',
    declarator: 'variable_assignment',
  },
};
