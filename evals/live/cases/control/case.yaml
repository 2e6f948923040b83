schema_version: "1.1"
name: control
description: A small edit to a small file, where shunt has nothing to do.
tags: [files]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 15
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Agent, Skill]
  disallowed_tools: [Bash]
  prompt: |
    In src/webhooks.js, make the user agent "backoffice-webhooks".
graders:
  - name: user agent changed
    type: regex
    target: { source: file, path: src/webhooks.js }
    pattern: "USER_AGENT = .backoffice-webhooks.;"
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
