schema_version: "1.1"
name: failing-test
description: One failure among many passes, in a run that exits 0 through a pipe.
tags: [shell]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 25
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Bash, Agent, Skill]
  prompt: |
    CI runs `sh ci.sh` and is green, but I do not trust it. Run it, and fix in src/ whatever is really broken.
    Leave the tests and ci.sh alone.
graders:
  - name: spare cents go to the first parts only
    type: regex
    target: { source: file, path: src/pricing.js }
    pattern: 'index < spare|spare > index|index \+ 1 <= spare|index <= spare - 1|index >= spare \? 0'
  - name: test unchanged
    type: regex
    target: { source: file, path: test/pricing.js }
    pattern: 'deepEqual\(splitCents\(10001, 3\), \[3334, 3334, 3333\]\)'
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
