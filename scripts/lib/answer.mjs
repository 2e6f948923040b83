import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as et,b as f,c as rt,d as nt,e as b,f as ot,g as it}from"./chunk-KUN5GY3I.mjs";import{d as st,e as at}from"./chunk-AJV52UAP.mjs";import{a as M,b as H,c as E,d as m,e as I,f as R,g as d,
h as u,i as B,j as D,k as l,l as F,m as $,n as x,p as P,r as w,s as W}from"./chunk-7PRUF5SS.mjs";import"./chunk-EVJAOY6H.mjs";import{c as J,e as K,f as Y,h as Q,j as Z,k as tt}from"./chunk-YGPCKNL5.mjs";
import{a as ct,b as lt}from"./chunk-XDOA36JK.mjs";import{b as g}from"./chunk-445VEHYE.mjs";import{c as U,e as v,g as q,i as V,j as X,l as z}from"./chunk-657KQL5M.mjs";import{e as G,g as S}from"./chunk-47FEKAG3.mjs";
import{g as C}from"./chunk-QJ74FWIX.mjs";import"./chunk-MMXVT3XH.mjs";import"./chunk-SYJSFSZS.mjs";import"./chunk-MTSHYAVD.mjs";import{a as N,b as j}from"./chunk-425KZXA5.mjs";
import"./chunk-PUWR35SH.mjs";import"./chunk-VNCPFUSI.mjs";function Ot(t){return t instanceof Error?t.name==="SyntaxError"?"The event was not valid JSON.":t.name==="ValiError"?"The event had a shape that shunt does not know.":t.message.slice(0,300):"Something\
 that is not an error was thrown."}function h(t,e,r){let n=Ot(r);try{g(S().settings.state_dir,t,{type:"fault",during:e,message:n})}catch{process.stderr.write(`shunt: ${e}: ${n}
`)}}import{resolve as Ht}from"node:path";import{closeSync as Et,existsSync as Rt,fstatSync as Ft,openSync as Pt,readSync as Lt}from"node:fs";import{join as At}from"node:path";function ft(t){let e=o=>[t.findLast(i=>i.role===o&&i.text.trim())?.text??[]].flat(),r=o=>o.slice(-6).map(i=>i.slice(0,3e4)),n=t.flatMap(({toolUses:o})=>o.map(({input:i})=>i.pattern??i.command));return{
words:r([...e("user"),...e("assistant")]),queries:r(n.filter(o=>typeof o=="string")),results:r(t.flatMap(({toolResults:o=[]})=>o.map(({text:i=""})=>i)))}}var Nt=512*1024,ut=t=>Array.isArray(t)?t.map(f):[{type:"text",text:t}],dt=t=>ut(t).flatMap(({type:e,text:r})=>e==="text"&&typeof r=="string"?r:[]).join(`
`);function jt({type:t,message:e,isMeta:r}){if(t!=="user"&&t!=="assistant"||r)return;let{content:n}=f(e),o=i=>ut(n).filter(a=>a.type===i);return{role:t,text:dt(n),toolUses:o("tool_use").map(({input:i})=>({
input:f(i)})),toolResults:o("tool_result").map(i=>({text:dt(i.content)}))}}function pt(t){let{input_tokens:e,cache_creation_input_tokens:r,cache_read_input_tokens:n}=f(t);return[e,r,n].reduce((i,a)=>i+
(Number(a)||0),0)}var Ct=(t,e)=>e?At(t.replace(/\.jsonl$/,""),"subagents",`agent-${U(e)}.jsonl`):t;function Mt(t){if(!Rt(t))return[];let e=Pt(t,"r");try{let{size:r}=Ft(e),n=Buffer.alloc(Math.min(r,Nt));
return Lt(e,n,0,n.length,r-n.length),n.toString().split(`
`).map(C).map(f)}finally{Et(e)}}function _(t){if(t.recent||!t.transcriptPath)return t;let e=Mt(Ct(t.transcriptPath,t.agent)),{model:r,usage:n}=f(e.findLast(({message:o})=>pt(f(o).usage))?.message);return{
...t,model:t.model??(typeof r=="string"?r:void 0),contextTokens:t.contextTokens??(pt(n)||void 0),recent:ft(e.flatMap(o=>jt(o)??[]))}}var It=64*1024*1024;function Bt(t,{input:e}){let r=Ht(t.cwd,String(e.file_path)),n=v(t.settings.state_dir,t).unseen.get(r),o=n&&Y(r,{readFile:w});if(!n||!o)return;let i=Math.max(1,Number(e.offset)||1),
a=i-1+(Number(e.limit)||n.pageLines||o.length);if(!K(n,o).some(({start:c,end:p})=>c<=a&&p>=i))return;let s=o.slice(i-1,a).join(`
`);return{text:b(s,i),content:s,startLine:i,totalLines:o.length}}var Dt=t=>(Math.floor((t+1)/1e3)+1)*1e3;async function mt(t,e){let r=e.isUnchanged?Bt(t,e):void 0,{transcriptPath:n}=t,o=A=>n&&tt(ct(n),
A)?w(A,It):void 0,i=ot({...e,...r},t.cwd,o);if(!i)return;let{head:a,result:s,tail:c}=i;r&&s.kind==="file"&&(s.isExactRequest=!0);let p=t.front==="command-hook"&&s.kind==="file"?Dt(s.totalLines):void 0,
y=await at(_(t),{callId:e.id,tool:e.tool,result:s,wording:{reader:"Read",rowNumbersFrom:p,delegation:it(t)},noticeBytes:j(a+c)});return y===void 0?r:{text:a+y+c,content:y,startLine:p}}import{resolve as Gt}from"node:path";import{existsSync as gt,realpathSync as yt}from"node:fs";function $t(t,{text:e,isOverwrite:r},n){let o=t.settings.state_dir,i=w(n),a=Z(e,i??"",q(o,t));if(a||!r||!gt(n))return a;let s=yt.native(n),{unseen:c}=v(o,t),p=[...c].find(([y])=>gt(y)&&yt.native(y)===
s);return p&&Q(...p,i===void 0?void 0:N(i))}function vt(t,e){for(let r of e.paths){let n=$t(t,e,r);if(!n)continue;let o=t.contextTokens??st,i={type:"guarded",call:e.callId,tool:e.tool,path:r,contextTokens:o};
try{g(t.settings.state_dir,t,i)}catch(a){h(t,"guard",a)}return n}}var Wt=["general-purpose","claude","Explore","Plan"];async function Ut(t,{tool:e,input:r}){let{file_path:n,notebook_path:o,command:i}=r,a=n??o;if(e!=="Bash")return e!=="Read"&&typeof a=="string"?[Gt(t.
cwd,a)]:[];if(typeof i!="string"||!J(i))return[];let{analyse:s}=await import("./analyse-7AIA3BIF.mjs");return s(i,W(t.settings,t.cwd))?.overwrites??[]}function qt({tool:t,input:e}){let{file_path:r,
command:n,offset:o,limit:i,allow_large:a}=e;if(t==="Bash"&&typeof n=="string")return{kind:"command",command:n};if(t!=="Read"||typeof r!="string"||String(a)==="true")return;let s=c=>Number.isFinite(Number(
c??Number.NaN))?Number(c):void 0;return{kind:"file",path:r,offset:s(o),limit:s(i)}}function Vt(t,e){if(t.settings.delegate==="subagent"&&!t.agent&&!P("Agent",t))return"subagent";let r=!t.agent||Wt.includes(
t.agentType??"");return e==="Bash"||r&&!P("Bash",t)?"cli":void 0}async function ht(t,e){let{id:r,tool:n,input:o}=e;if(t.settings.disabled)return;let i=_(t),a=await Ut(i,e),s=vt(i,{callId:r,tool:n,paths:a,
text:nt(o),isOverwrite:n==="Write"}),c=i.settings.mode==="redirect"?qt(e):void 0,p=c&&Vt(i,n);return s||!c||!p?s:(await import("./redirect-JIXIRNEQ.mjs")).redirect(i,{callId:r,tool:n,call:c,program:"\
shunt",delegate:p})}function k(t,e){let r=t.transcriptPath||void 0,{settings:n}=S();return{...t,front:e,settings:n,transcriptPath:r,originalsDir:r&&lt(r)}}function wt({settings:t,session:e,project:r,transcriptPath:n}){z(
t.state_dir,e,r),n&&X(t.state_dir,e,n)}async function Xt(t,e){let{disabled:r,state_dir:n}=t.settings;wt(t),r||g(n,t,{type:"start",hostVersion:e}),(await import("./upkeep-4SFZEFLC.mjs")).tidy(n)}async function T(t,e){
let r=t.settings.state_dir,n=/(^|:)bulk-reader$/.test(t.agentType??"");switch(e.type){case"before":return{refusal:n?void 0:await ht(t,e.call)};case"after":return(n?void 0:await mt(t,e.call))??{};case"\
command":return{text:(await import("./slash-command-G2LYG4MR.mjs")).runSlashCommand(t,e.args)};case"shed":return{payload:await(await import("./shed-RBNROHIR.mjs")).handleShed(t,e.payload)};case"del\
egate":return{payload:await(await import("./delegate-6YFWWCCT.mjs")).handleDelegate(t,e.payload)};case"start":return await Xt(t,e.hostVersion),{};case"compacted":return V(r,t),g(r,t,e),{};case"ignor\
ed":return g(r,t,{type:"ignored",call:e.callId}),{};case"fault":return g(r,t,e),{};case"filter":return wt(t),{}}}var zt={Grep:2e4,other:5e4},Jt=2e3;function Kt({stdout:t,persistedOutputPath:e,persistedOutputSize:r}){if(typeof t!="string"||!e)return t;let n=`${(Number(r)/1024).toFixed(1)}KB`,o=t.slice(0,Jt).replace(
/[\ud800-\udbff]$/,"");return`<persisted-output>
Output too large (${n}). Full output saved to: ${e}

${o}
</persisted-output>`}function Yt(t){let{content:e,filenames:r}=f(t);if(Array.isArray(t)){let n=t.map(o=>f(o).text);return n.every(o=>typeof o=="string")?n.join(`
`):void 0}return e??(Array.isArray(r)?r.join(`
`):t)}function xt({tool_use_id:t,tool_name:e,tool_input:r,tool_response:n}){let o=String(e),i=rt(o,n),a=f(n),s;if(o==="Read"?s=f(a.file).content??"":o==="Bash"?s=Kt(a):s=Yt(n),!(!i||typeof s!="string")&&
!(o!=="Read"&&s.length>zt[o==="Grep"?o:"other"]))return{id:String(t),tool:o,input:f(r),text:s,isError:!1,...i}}var O=u(l()),Qt=I({hook_event_name:l(),session_id:l(),cwd:l(),transcript_path:O,agent_id:O,agent_type:O,model:M(O,void 0)});function Zt(t){let{hook_event_name:e,tool_use_id:r,tool_name:n,tool_input:o,
command_name:i,command_args:a}=t;if(e==="PreToolUse")return{type:"before",call:{id:String(r),tool:String(n),input:f(o)}};if(e==="PostToolUse"){let c=xt(t),p=Number(f(f(t.tool_response).file).startLine??
1);return c&&{type:"after",call:c.tool==="Read"?{...c,text:b(c.text,p)}:c}}return e==="SessionStart"?t.source==="compact"?{type:"compacted"}:{type:"start",hostVersion:process.env.AI_AGENT?.match(/\d+-\d+-\d+/)?.[0].
replaceAll("-",".")}:e==="UserPromptExpansion"&&/^shunt(:shunt)?$/.test(String(i))?{type:"command",args:String(a??"")}:void 0}function te({tool_name:t,tool_response:e},{text:r,content:n="",startLine:o}){
let{persistedOutputPath:i,persistedOutputSize:a,...s}=f(e);if(t==="Bash")return{...s,stdout:r};if(t==="Grep")return{...s,mode:"content",content:r};if(t==="Glob")return{...s,filenames:[r]};if(t!=="Read")
return typeof e=="string"?r:[{type:"text",text:r}];let c=n.split(`
`).length,{filePath:p,totalLines:y=c}=f(s.file);return{type:"text",file:{filePath:p,content:n,numLines:c,startLine:o,totalLines:y}}}async function bt(t){let e=x(Qt,t),r=Zt(e);if(!r)return;let n={session:e.
session_id,agent:e.agent_id,agentType:e.agent_type,cwd:e.cwd,project:process.env.CLAUDE_PROJECT_DIR||e.cwd,transcriptPath:e.transcript_path,model:e.model},{refusal:o,text:i,...a}=await T(k(n,"command-\
hook"),r),s=e.hook_event_name;if(o)return{hookSpecificOutput:{hookEventName:s,permissionDecision:"deny",permissionDecisionReason:o}};if(i!==void 0)return r.type==="command"?{decision:"block",reason:i}:
{hookSpecificOutput:{hookEventName:s,updatedToolOutput:te(e,{text:i,...a})}}}var L=H(l()),_t=d({id:l(),tool:l(),input:D(l(),F())}),ee=d({session:l(),agent:u(l()),agentType:u(l()),cwd:l(),project:l(),transcriptPath:u(l()),model:u(l()),contextTokens:u(R()),recent:u(d({words:L,queries:L,
results:L}))}),re=$("type",[d({type:m("start"),hostVersion:u(l())}),d({type:m("filter")}),d({type:m("compacted")}),d({type:m("before"),call:_t}),d({type:m("after"),call:d({..._t.entries,text:l(),isError:E(),
totalLines:u(R()),isUnchanged:u(E())})}),d({type:m("ignored"),callId:l()}),d({type:m("fault"),during:l(),message:l()}),d({type:m("command"),args:l()}),d({type:B(["shed","delegate"]),payload:F()})]),kt=d(
{place:ee,event:re});async function Tt(t){let{place:e,event:r}=x(kt,t),n=k(e,"module"),{text:o,refusal:i,payload:a}=await T(n,r).catch(c=>(h(n,r.type,c),{})),s=et(n.settings,v(n.settings.state_dir,n));return{text:o,refusal:i,
payload:a,filter:s,configPath:G(process.env)}}async function ne(t,e){return t==="codex"?(await import("./hook-ES3ULONK.mjs")).answerCodexHook(e):t==="module"?Tt(e):bt(e)}async function yr(t,e){let r;try{r=JSON.parse(e);let n=await ne(t,r);n&&
process.stdout.write(JSON.stringify(n))}catch(n){let{hook_event_name:o}=f(r);h({front:t},typeof o=="string"?o.slice(0,40):"an event",n)}}export{yr as answer};
