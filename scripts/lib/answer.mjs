import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as v,c as g,d as y}from"./chunk-LQORIH5R.mjs";import"./chunk-I3QPLSNT.mjs";import"./chunk-LTRRPF6R.mjs";import{a as T,b as c,c as H,f as C}from"./chunk-NNBXERJE.mjs";import"./chunk-DB5NA3ON.mjs";
import{b as O,c as j,d as b,e as d,f as P,h as _,i as a,j as p,k as F,l as S,m as i,n as k,o as E,p as m}from"./chunk-IAXCI74Y.mjs";import"./chunk-EVJAOY6H.mjs";import"./chunk-SZIP4UV4.mjs";
import"./chunk-BTB3SHGW.mjs";import"./chunk-DRMJIYRF.mjs";import"./chunk-ELZJX6DU.mjs";import{g as R}from"./chunk-TOHWTA2X.mjs";import{e as A}from"./chunk-47FEKAG3.mjs";import"./chunk-QJ74FWIX.mjs";
import"./chunk-MMXVT3XH.mjs";import"./chunk-SYJSFSZS.mjs";import"./chunk-MTSHYAVD.mjs";import"./chunk-425KZXA5.mjs";import"./chunk-PUWR35SH.mjs";import"./chunk-VNCPFUSI.mjs";var q={Grep:2e4,other:5e4},z=2e3;function B({stdout:e,persistedOutputPath:t,persistedOutputSize:r}){if(typeof e!="string"||!t)return e;let n=`${(Number(r)/1024).toFixed(1)}KB`,o=e.slice(0,z).replace(/[\ud800-\udbff]$/,
"");return`<persisted-output>
Output too large (${n}). Full output saved to: ${t}

${o}
</persisted-output>`}function J(e){let{content:t,filenames:r}=c(e);if(Array.isArray(e)){let n=e.map(o=>c(o).text);return n.every(o=>typeof o=="string")?n.join(`
`):void 0}return t??(Array.isArray(r)?r.join(`
`):e)}function L({tool_use_id:e,tool_name:t,tool_input:r,tool_response:n}){let o=String(t),l=H(o,n),u=c(n),s;if(o==="Read"?s=c(u.file).content??"":o==="Bash"?s=B(u):s=J(n),!(!l||typeof s!="string")&&!(o!==
"Read"&&s.length>q[o==="Grep"?o:"other"]))return{id:String(e),tool:o,input:c(r),text:s,isError:!1,...l}}var h=p(i()),M=P({hook_event_name:i(),session_id:i(),cwd:i(),transcript_path:h,agent_id:h,agent_type:h,model:O(h,void 0)});function V(e){let{hook_event_name:t,tool_use_id:r,tool_name:n,tool_input:o,command_name:l,
command_args:u}=e;if(t==="PreToolUse")return{type:"before",call:{id:String(r),tool:String(n),input:c(o)}};if(t==="PostToolUse"){let f=L(e),w=Number(c(c(e.tool_response).file).startLine??1);return f&&{
type:"after",call:f.tool==="Read"?{...f,text:C(f.text,w)}:f}}return t==="SessionStart"?e.source==="compact"?{type:"compacted"}:{type:"start",hostVersion:process.env.AI_AGENT?.match(/\d+-\d+-\d+/)?.[0].
replaceAll("-",".")}:t==="UserPromptExpansion"&&/^shunt(:shunt)?$/.test(String(l))?{type:"command",args:String(u??"")}:void 0}function W({tool_name:e,tool_response:t},{text:r,content:n="",startLine:o}){
let{persistedOutputPath:l,persistedOutputSize:u,...s}=c(t);if(e==="Bash")return{...s,stdout:r};if(e==="Grep")return{...s,mode:"content",content:r};if(e==="Glob")return{...s,filenames:[r]};if(e!=="Read")
return typeof t=="string"?r:[{type:"text",text:r}];let f=n.split(`
`).length,{filePath:w,totalLines:D=f}=c(s.file);return{type:"text",file:{filePath:w,content:n,numLines:f,startLine:o,totalLines:D}}}async function G(e){let t=m(M,e),r=V(t);if(!r)return;let n={session:t.
session_id,agent:t.agent_id,agentType:t.agent_type,cwd:t.cwd,project:process.env.CLAUDE_PROJECT_DIR||t.cwd,transcriptPath:t.transcript_path,model:t.model},{refusal:o,text:l,...u}=await y(g(n,"command-\
hook"),r),s=t.hook_event_name;if(o)return{hookSpecificOutput:{hookEventName:s,permissionDecision:"deny",permissionDecisionReason:o}};if(l!==void 0)return r.type==="command"?{decision:"block",reason:l}:
{hookSpecificOutput:{hookEventName:s,updatedToolOutput:W(t,{text:l,...u})}}}var x=j(i()),I=a({id:i(),tool:i(),input:S(i(),k())}),K=a({session:i(),agent:p(i()),agentType:p(i()),cwd:i(),project:i(),transcriptPath:p(i()),model:p(i()),contextTokens:p(_()),recent:p(a({words:x,queries:x,
results:x}))}),Q=E("type",[a({type:d("start"),hostVersion:p(i())}),a({type:d("filter")}),a({type:d("compacted")}),a({type:d("before"),call:I}),a({type:d("after"),call:a({...I.entries,text:i(),isError:b(),
totalLines:p(_()),isUnchanged:p(b())})}),a({type:d("ignored"),callId:i()}),a({type:d("fault"),during:i(),message:i()}),a({type:d("command"),args:i()}),a({type:F(["shed","delegate"]),payload:k()})]),$=a(
{place:K,event:Q});async function U(e){let{place:t,event:r}=m($,e),n=g(t,"module"),{text:o,refusal:l,payload:u}=await y(n,r).catch(f=>(v(n,r.type,f),{})),s=T(n.settings,R(n.settings.state_dir,n));return{text:o,refusal:l,
payload:u,filter:s,configPath:A(process.env)}}async function X(e,t){return e==="codex"?(await import("./hook-J3QYFBWK.mjs")).answerCodexHook(t):e==="module"?U(t):G(t)}async function yt(e,t){let r;try{r=JSON.parse(t);let n=await X(e,r);n&&process.
stdout.write(JSON.stringify(n))}catch(n){let{hook_event_name:o}=c(r);v({front:e},typeof o=="string"?o.slice(0,40):"an event",n)}}export{yt as answer};
