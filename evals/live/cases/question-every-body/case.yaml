schema_version: "1.1"
name: question-every-body
description: A question that needs every body in a large file, so a map cannot answer it.
tags: [files]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 20
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Agent, Skill]
  disallowed_tools: [Bash]
  prompt: |
    The README says that every change to a stored record goes into the audit trail. Which functions in
    src/backoffice.js break that rule? Change nothing. End with one line: "Answer: " and their names, separated by commas.
graders:
  - name: names all three
    type: regex
    pattern: "Answer:(?=.*deliverShipment)(?=.*purgeSuppliers)(?=.*launchCoupon)"
  - name: names no other
    type: regex
    pattern: 'Answer:(?:\W+(?:deliverShipment|purgeSuppliers|launchCoupon|and))+\W*$'
    flags: m
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
