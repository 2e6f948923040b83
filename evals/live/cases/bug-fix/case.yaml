schema_version: "1.1"
name: bug-fix
description: A boundary bug in a large file, beside a similar comparison that is right.
tags: [files]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 25
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Agent, Skill]
  disallowed_tools: [Bash]
  prompt: |
    Support says that a customer whose order came to exactly 50.00 was charged 4.95 for delivery. Fix it in
    src/backoffice.js.
graders:
  - name: free from 50.00
    type: regex
    target: &file { source: file, path: src/backoffice.js }
    pattern: 'FREE_SHIPPING_CENTS = 5000;[\s\S]*(?:subtotalCents (?:>=|<) FREE_SHIPPING_CENTS|FREE_SHIPPING_CENTS <= subtotalCents)'
  - { name: approval unchanged, type: regex, target: *file, pattern: "totalCents > APPROVAL_CENTS" }
  - { name: every function kept, type: regex, target: *file, pattern: "^export function ", flags: m, match: "count:77" }
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
