import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{m as e}from"./chunk-657KQL5M.mjs";import{g as o}from"./chunk-47FEKAG3.mjs";var s=class extends Error{},_=()=>process.env.SHUNT_SLASH_FRONT;function D(){let{CLAUDE_CODE_SESSION_ID:t,CODEX_THREAD_ID:n,CLAUDE_PROJECT_DIR:i}=process.env,r=t||n||void 0,c=i||r&&e(o().settings.state_dir,
r);return{front:"cli",session:r,project:c||process.cwd()}}export{s as a,_ as b,D as c};
