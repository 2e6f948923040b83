import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as s}from"./chunk-EVJAOY6H.mjs";import"./chunk-VNCPFUSI.mjs";import{spawnSync as i}from"node:child_process";var m=t=>[...t.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([n,o,e])=>o??e??n);function a({cwd:t,session:n,front:o},e){let c={...process.env,CLAUDE_CODE_SESSION_ID:n,SHUNT_SLASH_FRONT:o},r=i(process.execPath,
[s,...m(e)],{cwd:t,env:c,encoding:"utf8"});if(r.error)throw r.error;return`${r.stdout}${r.stderr}`.trimEnd()}export{a as runSlashCommand};
