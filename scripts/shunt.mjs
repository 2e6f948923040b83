#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
process.exitCode=await(await import("./lib/main-4SGV7CY6.mjs")).main(process.argv.slice(2));
