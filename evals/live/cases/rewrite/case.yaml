schema_version: "1.1"
name: rewrite
description: A rewrite of a whole large file that must lose nothing.
tags: [files]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 40
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Agent, Skill]
  disallowed_tools: [Bash]
  prompt: |
    Rewrite src/backoffice.js as one exported class, Backoffice. Its constructor takes ctx and keeps it as this.ctx.
    Every function becomes a method of the same name, in the same order, without the ctx parameter. Keep all
    behaviour, messages and comments as they are, and do not merge similar code.
graders:
  - name: one class
    type: regex
    target: &file { source: file, path: src/backoffice.js }
    pattern: '^export (?:default )?class Backoffice \{'
    flags: m
  - { name: no function left, type: regex, target: *file, pattern: "export function", match: not_contains }
  - {
      name: methods,
      type: regex,
      target: *file,
      pattern: '^\s+(?!constructor)\w+\([\w ,={}]*\) \{$',
      flags: m,
      match: "count:42",
    }
  - { name: errors, type: regex, target: *file, pattern: "throw new ServiceError", match: "count:30" }
  - { name: field checks, type: regex, target: *file, pattern: 'problems\.push', match: "count:15" }
  - { name: filters, type: regex, target: *file, pattern: 'if \(query\.', match: "count:15" }
  - { name: audit entries, type: regex, target: *file, pattern: 'recordAudit\(', match: "count:18" }
  - { name: events, type: regex, target: *file, pattern: 'outbox\.push', match: "count:6" }
  - name: figures inside bodies
    type: regex
    target: *file
    pattern: '365 \* DAY_MS[\s\S]*grams > 20000[\s\S]*bulky \* 1500[\s\S]*495 \+[\s\S]*\* 0\.015[\s\S]*\? 750[\s\S]*730 \* DAY_MS'
  - name: comments inside bodies
    type: regex
    target: *file
    pattern: 'pays for the pick-up[\s\S]*accounts for the tax itself[\s\S]*Coupons do not stack'
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
