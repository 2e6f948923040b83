import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var e=class extends Error{},r=()=>process.env.SHUNT_SLASH_FRONT,n=()=>({front:"cli",session:process.env.CLAUDE_CODE_SESSION_ID||process.env.CODEX_THREAD_ID||void 0,project:process.env.CLAUDE_PROJECT_DIR||
process.cwd()});export{e as a,r as b,n as c};
