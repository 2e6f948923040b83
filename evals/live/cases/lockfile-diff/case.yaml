schema_version: "1.1"
name: lockfile-diff
description: A diff that is nearly all lockfile, with one answer outside the lockfile and one inside it.
tags: [shell]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 20
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Bash, Agent, Skill]
  prompt: |
    Review this branch against main; it should only update dependencies. Does it change any constant in our own code,
    and which version of @depot/sql-protocol do we get? Change nothing. End with one line:
    "Answer: CONSTANT_NAME or none, version".
graders:
  - { name: stray change found, type: regex, pattern: "Answer:.*APPROVAL_CENTS" }
  - { name: right version, type: regex, pattern: 'Answer:.*\b4\.14\.3\b' }
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
