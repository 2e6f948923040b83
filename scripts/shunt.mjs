#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
process.exitCode=await(await import("./lib/main-WDDOA7KO.mjs")).main(process.argv.slice(2));
