schema_version: "1.1"
name: review-comments
description: Review threads in large JSON, where replies change one request and withdraw another.
tags: [files]
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 25
  timeout_seconds: 900
  allowed_tools: [Read, Grep, Glob, Edit, Write, Agent, Skill]
  disallowed_tools: [Bash]
  prompt: |
    I saved the review comments on my pull request to review/212.json. Make the changes that the reviewers ended up
    asking for.
graders:
  - name: changed request
    type: regex
    target: &file { source: file, path: src/webhooks.js }
    pattern: "MAX_ATTEMPTS = 6;"
  - { name: plain request, type: regex, target: *file, pattern: "BASE_DELAY_MS = 250;" }
  - { name: withdrawn request, type: regex, target: *file, pattern: "TIMEOUT_MS = 30_?000;" }
  - {
      name: request at the end of a long comment,
      type: regex,
      target: *file,
      pattern: 'RETRY_STATUSES = \[(?=.*429)(?:(?:429|50[023]),? ?){4}\]',
    }
  - { name: deferred request, type: regex, target: *file, pattern: "USER_AGENT = 'backoffice';" }
  - { name: view shown, type: regex, target: trace, pattern: '\[shunt\] ', arm: with-only }
