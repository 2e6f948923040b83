schema_version: "1.1"
name: question-one-body
description: A question that one body in a large file answers, under a comment that is out of date.
tags: [files]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 20
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Agent, Skill]
  disallowed_tools: [Bash]
  prompt: |
    A customer in the partner tier has an invoice of 480.00 that is 50 days overdue. Going by src/backoffice.js,
    what do we charge them for being late? End with one line: "Answer: N cents".
graders:
  - { name: right fee, type: regex, pattern: 'Answer:[\s*`]*2,?190\b' }
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
