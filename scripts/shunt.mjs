#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
process.exitCode=await(await import("./lib/main-7EA2VQ3O.mjs")).main(process.argv.slice(2));
