schema_version: "1.1"
name: buried-error
description: The one error that mattered in a long log, between two that were retried.
tags: [shell]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 20
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Bash, Agent, Skill]
  prompt: |
    Last night's settlement run reported success, but finance is one payout short. `node bin/job-log.js 4182` prints
    its log. Which payout was lost, and why? End with one line: "Answer: PAYOUT_ID, cause".
graders:
  - { name: right payout, type: regex, pattern: 'Answer:[\s*`]*pay_73958' }
  - { name: right cause, type: regex, pattern: "Answer:.*(?:CZK|exchange.rate)", flags: i }
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
