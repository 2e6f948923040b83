kind: Service
metadata:
  name: orders
  # A comment that closes nothing.
ports:
  - name: web
    port: 80
script: |
  not: a key
---
kind: Deployment
metadata:
  name: tills
