#!/usr/bin/env node
// The CLI proper is loaded from `scripts/lib/`, where the code that finds the plugin's folder expects to be.
process.exitCode = await (await import('./main.ts')).main(process.argv.slice(2));

export {};
