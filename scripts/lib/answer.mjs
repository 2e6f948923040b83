import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as v,c as y,d as g}from"./chunk-D3EGF2GQ.mjs";import"./chunk-VKVRSF6L.mjs";import{a as C}from"./chunk-IKNSRPII.mjs";import"./chunk-TR6IYVDC.mjs";import"./chunk-RZZYPHL4.mjs";
import"./chunk-EVJAOY6H.mjs";import"./chunk-VXOFUHFH.mjs";import"./chunk-45UQ57AP.mjs";import"./chunk-LOZLMTXO.mjs";import{a as T,b as c,d as H}from"./chunk-BO4RG6TT.mjs";import"./chunk-TOWGDXJ6.mjs";
import{a as j,b as O,c as b,e as u,f as P,h as k,i as a,j as p,k as F,l as S,m as i,n as _,o as E,p as m}from"./chunk-ZUBYLN6J.mjs";import"./chunk-X5UTU3J5.mjs";import"./chunk-A3GDUIRZ.mjs";
import"./chunk-ONAULTHI.mjs";import{h as R}from"./chunk-2OFQ7EG3.mjs";import{e as A}from"./chunk-EV3CHCDS.mjs";import"./chunk-QQFHF4VY.mjs";import"./chunk-MMXVT3XH.mjs";import"./chunk-SYJSFSZS.mjs";
import"./chunk-MTSHYAVD.mjs";import"./chunk-425KZXA5.mjs";import"./chunk-PUWR35SH.mjs";import"./chunk-VNCPFUSI.mjs";var q={Grep:2e4,other:5e4},z=2e3;function B({stdout:e,persistedOutputPath:t,persistedOutputSize:r}){if(typeof e!="string"||!t)return e;let n=`${(Number(r)/1024).toFixed(1)}KB`,o=e.slice(0,z).replace(/[\ud800-\udbff]$/,
"");return`<persisted-output>
Output too large (${n}). Full output saved to: ${t}

${o}
</persisted-output>`}function J(e){let{content:t,filenames:r}=c(e);if(Array.isArray(e)){let n=e.map(o=>c(o).text);return n.every(o=>typeof o=="string")?n.join(`
`):void 0}return t??(Array.isArray(r)?r.join(`
`):e)}function L({tool_use_id:e,tool_name:t,tool_input:r,tool_response:n}){let o=String(t),l=H(o,n),d=c(n),s;if(o==="Read"?s=c(d.file).content??"":o==="Bash"?s=B(d):s=J(n),!(!l||typeof s!="string")&&!(o!==
"Read"&&s.length>q[o==="Grep"?o:"other"]))return{id:String(e),tool:o,input:c(r),text:s,isError:!1,...l}}var h=p(i()),M=P({hook_event_name:i(),session_id:i(),cwd:i(),transcript_path:h,agent_id:h,agent_type:h,model:j(h,void 0)});function V(e){let{hook_event_name:t,tool_use_id:r,tool_name:n,tool_input:o,command_name:l,
command_args:d}=e;if(t==="PreToolUse")return{type:"before",call:{id:String(r),tool:String(n),input:c(o)}};if(t==="PostToolUse"){let f=L(e),w=Number(c(c(e.tool_response).file).startLine??1);return f&&{
type:"after",call:f.tool==="Read"?{...f,text:C(f.text,w)}:f}}return t==="SessionStart"?e.source==="compact"?{type:"compacted"}:e.source==="fork"?{type:"forked"}:{type:"start",hostVersion:process.env.AI_AGENT?.
match(/\d+-\d+-\d+/)?.[0].replaceAll("-",".")}:t==="UserPromptExpansion"&&/^shunt(:shunt)?$/.test(String(l))?{type:"command",args:String(d??"")}:void 0}function W({tool_name:e,tool_response:t},{text:r,
content:n="",startLine:o}){let{persistedOutputPath:l,persistedOutputSize:d,...s}=c(t);if(e==="Bash")return{...s,stdout:r};if(e==="Grep")return{...s,mode:"content",content:r};if(e==="Glob")return{...s,
filenames:[r]};if(e!=="Read")return typeof t=="string"?r:[{type:"text",text:r}];let f=n.split(`
`).length,{filePath:w,totalLines:D=f}=c(s.file);return{type:"text",file:{filePath:w,content:n,numLines:f,startLine:o,totalLines:D}}}async function G(e){let t=m(M,e),r=V(t);if(!r)return;let n={session:t.
session_id,agent:t.agent_id,agentType:t.agent_type,cwd:t.cwd,project:process.env.CLAUDE_PROJECT_DIR||t.cwd,transcriptPath:t.transcript_path,model:t.model},{refusal:o,text:l,...d}=await g(y(n,"command-\
hook"),r),s=t.hook_event_name;if(o)return{hookSpecificOutput:{hookEventName:s,permissionDecision:"deny",permissionDecisionReason:o}};if(l!==void 0)return r.type==="command"?{decision:"block",reason:l}:
{hookSpecificOutput:{hookEventName:s,updatedToolOutput:W(t,{text:l,...d})}}}var x=O(i()),I=a({id:i(),tool:i(),input:S(i(),_())}),K=a({session:i(),agent:p(i()),agentType:p(i()),cwd:i(),project:i(),transcriptPath:p(i()),model:p(i()),contextTokens:p(k()),recent:p(a({words:x,queries:x,
results:x}))}),Q=E("type",[a({type:u("start"),hostVersion:p(i())}),a({type:u("forked")}),a({type:u("filter")}),a({type:u("compacted")}),a({type:u("before"),call:I}),a({type:u("after"),call:a({...I.entries,
text:i(),isError:b(),totalLines:p(k()),isUnchanged:p(b())})}),a({type:u("ignored"),callId:i()}),a({type:u("fault"),during:i(),message:i()}),a({type:u("command"),args:i()}),a({type:F(["shed","delegate"]),
payload:_()})]),$=a({place:K,event:Q});async function U(e){let{place:t,event:r}=m($,e),n=y(t,"module"),{text:o,refusal:l,payload:d}=await g(n,r).catch(f=>(v(n,r.type,f),{})),s=T(n.settings,R(n.settings.state_dir,n));return{text:o,refusal:l,
payload:d,filter:s,configPath:A(process.env)}}async function X(e,t){return e==="codex"?(await import("./hook-A7YOJCVN.mjs")).answerCodexHook(t):e==="module"?U(t):G(t)}async function gt(e,t){let r;try{r=JSON.parse(t);let n=await X(e,r);n&&process.
stdout.write(JSON.stringify(n))}catch(n){let{hook_event_name:o}=c(r);v({front:e},typeof o=="string"?o.slice(0,40):"an event",n)}}export{gt as answer};
