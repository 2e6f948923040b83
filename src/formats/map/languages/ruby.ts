// How to outline Ruby.
import type { Language } from '../languages.ts';

const OPENER = /^(class|module|def|if|unless|case|begin|while|until)$/;

export const ruby: Language = {
  files: '.rb .rake .gemspec .ru rakefile gemfile vagrantfile podfile fastfile guardfile #!ruby',
  wasm: 'tree-sitter-ruby/tree-sitter-ruby.wasm',
  // After a statement, `if` opens nothing.
  closerOf: (token, line) =>
    token === 'do' || (OPENER.test(token) && line.trim().startsWith(token)) ? 'end' : undefined,
  nodes: {
    namespace: 'module',
    type: 'class singleton_class',
    function: 'method singleton_method',
    value: 'assignment',
    call: 'call',
    lambda: 'do_block block',
  },
};
