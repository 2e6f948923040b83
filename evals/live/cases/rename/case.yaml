schema_version: "1.1"
name: rename
description: A rename with over a hundred hits in fifteen files, one of them a string in a settings file.
tags: [files]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 60
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Agent, Skill]
  disallowed_tools: [Bash]
  prompt: |
    Rename tenantId to shopId everywhere in this project. Longer names that only contain it stay as they are.
graders:
  - name: longer name kept
    type: regex
    target: { source: file, path: src/session.js }
    pattern: "tenantIdHeader"
    match: "count:2"
  - name: config/exports.json
    type: regex
    target: { source: file, path: config/exports.json }
    pattern: &renamed '^(?![\s\S]*\btenantId\b)[\s\S]*\bshopId\b'
  - { name: src/contracts.js, type: regex, target: { source: file, path: src/contracts.js }, pattern: *renamed }
  - { name: src/core.js, type: regex, target: { source: file, path: src/core.js }, pattern: *renamed }
  - { name: src/coupons.js, type: regex, target: { source: file, path: src/coupons.js }, pattern: *renamed }
  - { name: src/customers.js, type: regex, target: { source: file, path: src/customers.js }, pattern: *renamed }
  - { name: src/invoices.js, type: regex, target: { source: file, path: src/invoices.js }, pattern: *renamed }
  - { name: src/orders.js, type: regex, target: { source: file, path: src/orders.js }, pattern: *renamed }
  - { name: src/payouts.js, type: regex, target: { source: file, path: src/payouts.js }, pattern: *renamed }
  - { name: src/products.js, type: regex, target: { source: file, path: src/products.js }, pattern: *renamed }
  - { name: src/refunds.js, type: regex, target: { source: file, path: src/refunds.js }, pattern: *renamed }
  - { name: src/session.js, type: regex, target: { source: file, path: src/session.js }, pattern: *renamed }
  - { name: src/shipments.js, type: regex, target: { source: file, path: src/shipments.js }, pattern: *renamed }
  - { name: src/stocktakes.js, type: regex, target: { source: file, path: src/stocktakes.js }, pattern: *renamed }
  - { name: src/suppliers.js, type: regex, target: { source: file, path: src/suppliers.js }, pattern: *renamed }
  - { name: src/tickets.js, type: regex, target: { source: file, path: src/tickets.js }, pattern: *renamed }
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
