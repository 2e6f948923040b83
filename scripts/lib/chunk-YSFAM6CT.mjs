import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{d as X}from"./chunk-T5PT76H2.mjs";import{b as Q,d as z,h as Z,i as ee,k as te,m as ne}from"./chunk-JSOSUOLV.mjs";import{e as G}from"./chunk-QJ74FWIX.mjs";import{a as A}from"./chunk-SYJSFSZS.mjs";
import{c as Y,d as J}from"./chunk-MTSHYAVD.mjs";import{a as w,b as h,c as K,d as H,e as F}from"./chunk-425KZXA5.mjs";import{a as E,b as P,c as _}from"./chunk-PUWR35SH.mjs";var $=(e,t)=>e.includes(t.match(/[\w.-]*$/)?.[0]??t),ie=/(?<![\w-])\d+-\d+ \S.*|\[shunt\] .*/g;function dt(e,t){let{min_lines:n,min_bytes:o,output_min_bytes:i,disabled:r,mode:s}=e,a=Q(t),d=t.views.length>0||a.length>0;return{min_lines:n,min_bytes:o,output_min_bytes:i,mode:r?"off":s,watched:a,hasViews:d}}
var B=e=>typeof e=="object"&&e?e:{},re=({offset:e,limit:t,allow_large:n})=>e!==void 0||t!==void 0||String(n)==="true";function ct(e,t){let{type:n,file:o,isImage:i,interrupted:r,backgroundTaskId:s}=B(t);
if(e!=="Read")return i||r||s?void 0:{};if(n==="file_unchanged")return{isUnchanged:!0};let{totalLines:a,notText:d}=B(o);return n==="text"&&(!d||d==="not_utf8")?{totalLines:Number(a)}:void 0}function ft({content:e,new_string:t,new_source:n,command:o,edits:i}){let r=Array.isArray(i)?i.map(s=>B(s).new_string):[];return[e,t,n,o,...r].filter(s=>typeof s=="string").join(`
`)}import{join as We}from"node:path";import{createHash as Re}from"node:crypto";var x=e=>Re("sha256").update(e).digest("hex").slice(0,12);var v={requestsPerRead:.6,requestsPerOutput:.3,comesBack:.25};var be=150,oe=(e,t)=>(e*t.cacheRead+be*t.output)/1e6,O=(e,t,n)=>e*(n.cacheWrite+t*n.cacheRead)/1e6;var Pe=25;function se({omittedBytes:e,isFile:t,contextTokens:n,workerUsd:o},i){let r=e/i.bytesPerToken*(1-v.comesBack),a=(t?v.requestsPerRead:v.requestsPerOutput)*oe(n,i)+o,d=O(r,0,i),f=O(r,1,i)-d;return{
savingUsd:O(r,Pe,i),costUsd:a,breakEvenRequests:Math.max(0,Math.ceil((a-d)/f))}}var b=(e,t)=>({start:e,end:e+t.length-1,fingerprint:x(t.join(`
`))});function L({seen:e,lineCount:t},n){if(!n)return P(e,t);let o=e.filter(i=>b(i.start,n.slice(i.start-1,i.end)).fingerprint===i.fingerprint);return P(o,n.length).filter(i=>_(i,n))}function Te(e,t){
let n=t.readFile(e);return n===void 0?void 0:w(n)}function ae(e,t,n,o){return L({...t,seen:[...t.seen,n]},Te(e,o)).length>0?{type:"seen",path:e,...n}:{type:"all-seen",path:e}}var Se=5,Fe=3,T=e=>x(`file ${e}`);function k(e){return e.kind==="file"?T(e.path):x(`${e.kind} ${e.kind==="command"?e.command:""}
${e.text}`)}function de({views:e,fetched:t},n){return e.filter(i=>i.format===n).slice(-Se).filter(({id:i})=>t.has(i)).length>=Fe}function M(e){return e.kind==="command"?e.command:e.kind==="file"||e.kind===
"search"?e.path??"":""}async function Ee(e,t,n){if(e.kind==="file"){let r=b(e.startLine,w(e.text));return[{path:e.path,range:r,isWhole:r.start===1&&r.end>=e.totalLines}]}if(e.kind!=="command"||e.savedPath)
return[];if(![...t.unseen.keys()].some(r=>$(e.command,r)))return[];let{linesShown:o}=await import("./lines-shown-BF5HANUT.mjs");return o(e,n).map(({path:r,range:s,lines:a})=>({path:r,range:b(s.start,a),
isWhole:!1}))}async function ce(e,t,n){let o=t.views.filter(({id:c})=>!t.fetched.has(c)),i=c=>o.findLast(({paths:u})=>u.includes(c)),r=[],s=e.kind==="file"&&e.isExactRequest,a=o.length>0&&!s?k(e):void 0,
d=o.findLast(c=>c.key===a),f=d;for(let{path:c,range:u,isWhole:m}of await Ee(e,t,n)){let g=t.unseen.get(c),p=g&&(m?{type:"all-seen",path:c}:ae(c,g,u,n));p&&r.push(p),f??=i(c),(m||p?.type==="all-seen")&&
(d??=i(c))}return f??=o.findLast(({paths:c})=>c.some(u=>I(u,n)&&M(e).includes(u))),d&&r.push({type:"fetched",id:d.id}),{facts:r,followedView:f?.id}}var I=(e,{settings:t})=>/[/\\]tool-results[/\\]/.test(
e)||e.includes(t.state_dir);async function _e(e,{aids:t,memory:n,digest:o}){if(e.isExactRequest||e.startLine!==1)return"exact-request";let{path:i,totalLines:r}=e;if(!A({lineCount:r,bytes:h(e.text)},t.settings))return"small";if(n.
asked.has(k(e)))return"repeated";let{isPassthrough:s}=await import("./thresholds-5X25EFU5.mjs");if(s(i,t.settings))return"passthrough-glob";if(e.text.includes("\0"))return"unrecognised";let a=w(e.text),
d=/\.log(\.\d+)?$/i.test(i)?(await import("./condense-log-GT6WN35X.mjs")).condenseLog(a):await(await import("./map-file-FZ5LEFPO.mjs")).mapFile({path:i,lines:a,totalLines:r},t),{draft:f,workerUsd:c}=await o?.(
{path:i,lines:a},d)??{draft:d,workerUsd:0};return f?{parts:[{draft:f,lines:a,path:i}],workerUsd:c}:"unrecognised"}async function ve(e,{aids:t,memory:n}){if(h(e.text)<=t.settings.output_min_bytes)return"\
small";if(e.text.startsWith("[shunt]"))return"own-output";if(n.asked.has(k(e)))return"repeated";let{condenseOutput:o}=await import("./condense-output-2TPTWEH4.mjs"),i=await o(e,t);if(typeof i=="string")return i;
let[r,...s]=i;return r?i.every(({path:a})=>a&&n.asked.has(T(a)))?"repeated":{parts:[r,...s],workerUsd:0}:"unrecognised"}async function fe(e,t){let{disabled:n,mode:o}=t.aids.settings;return n||o!=="con\
dense"?"off":I(M(e),t.aids)?"exact-request":e.kind==="file"?_e(e,t):ve(e,t)}import{isAbsolute as Me,relative as me}from"node:path";var Oe=4e4,Ue=6,Ae=" ".repeat(60),$e=60;function Be({start:e,end:t},n){let o=[],i=Number.POSITIVE_INFINITY;for(let r=e;r<=t;r++){let s=h(n?.[r-1]??Ae)+Ue,a=o.at(-1);a&&i+s<=Oe?(a.end=r,i+=s):(o.push({
start:r,end:r}),i=s)}return o}var D=({start:e,end:t})=>`offset=${e} limit=${t-e+1}`;function Lt(e,t,n){let o=L(t,n);if(o.length===0)return;let i=o.reduce((s,{start:a,end:d})=>s+d-a+1,0),r=E(o,$e).flatMap(
s=>Be(s,n));return[`[shunt] Not written: this would replace ${F(i,"line")} of ${e} that this conversation does not hold.`,"The file is unchanged, and Edit works as usual. A Write goes through after th\
ese Reads of it:",...r.map(s=>`Read ${D(s)}`)].join(`
`)}var Le=/\s*(\*\/|-->|['"`]+[,;)]*)?\s*$/,N=e=>x(e.trim());function Mt(e,t,n){let i=[...e.matchAll(ie)].map(([r])=>K(r,1e3).trim()).flatMap(r=>[r,r.replace(Le,"")]).find(r=>n.has(N(r))&&!t.includes(
r));if(i)return`[shunt] Not written: the text holds "${i}", which is a view's marker for lines left out, not content. Nothing was changed. A Read with offset and limit gives the real lines.`}var Ie={map:"Map",digest:"Digest",log:"Log",search:"Search",listing:"Listing",history:"History",diff:"Diff",json:"JSON"};function W(e,t){let n=me(e,t);return!/^\.\.([/\\]|$)/.test(n)&&!Me(n)}function pe(e,t){
let n=W(t,e)?me(t,e):e;return new RegExp("\\p{Cc}","u").test(n)?JSON.stringify(n):n}function ue({draft:e,lines:t,path:n},o,i=t.length){let r=i>t.length?`lines 1-${t.length} of ${H(i)}`:F(i,"line"),s=n?
pe(n,o):"the output";return`${Ie[e.format]} of ${s}: ${r}, ${e.summary}${n?", file unchanged":""}.`}function De({totalLines:e},t,{keptPath:n}){let o=n?[`A copy is kept in ${n}`]:[],i="Exact lines: Rea\
d with offset and limit.";if(t>=e)return[`${i} The same Read again gives all of it.`,...o];let r=[];for(let a=t+1;a<=e;a+=t)r.push(D({start:a,end:Math.min(e,a+t-1)}));let s=r.length>6?[...r.slice(0,5),
"and so on"]:r;return[`${i} The same Read again gives this page, which ends at line ${t}.`,`Lines ${t+1}-${e} are not mapped. Their pages: ${s.join("; ")}.`,...o]}function Ne(e,{reader:t,keptPath:n,relaidPath:o}){
let i=t==="Read"?"Read with offset and limit":"sed -n 'START,ENDp' FILE";if(e.some(({path:s})=>s)){let s=n?`The whole output is in ${n}`:"The same command again gives all of it.";return[`Exact lines o\
f a file: ${i}. ${s}`]}let r=`START-END marks lines left out. The exact lines, by these numbers, are in ${o??n}`;return o?[r,`The text as it came, without that layout, is in ${n}`]:[r]}function le(e,t,n){
let[o]=t,{cwd:i,rowNumbersFrom:r,delegation:s}=n,a=t.length===1,d=a?`[shunt] ${ue(o,i,e.kind==="file"?e.totalLines:void 0)}`:"[shunt] The output in parts. START-END marks lines left out.",f=[d,...e.kind===
"file"?De(e,o.lines.length,n):Ne(t,n)];s&&t.some(({draft:u,path:m})=>m&&u.format==="map")&&f.push(s),r&&f.push(`The first column (${r} on) only counts rows. The file's lines follow it.`);let c=[d];for(let u of t){
let m=J(u),g=m.some(({kind:p})=>p==="fold");!a&&g?f.push(ue(u,i)):!a&&m.length>0&&f.push(`From ${u.path?pe(u.path,i):"the output"}:`);for(let p of m){let l=Y(p,u.lines);f.push(l),p.kind==="fold"&&c.push(
l)}}return{text:f.join(`
`),markers:c}}function Ce(e,t,{project:n,wording:o}){if(e.kind==="file")return W(n,e.path)?[]:[e.text];if(o.reader==="shell"&&t.every(({path:r})=>r))return[];let i=t.find(({path:r,lines:s})=>!r&&s.length>w(e.text).
length);return i?[e.text,i.lines.join(`
`)]:[e.text]}function je({path:e,lines:t,draft:n},o=t.length){if(!e)return[];let i=E(n.rows.flatMap(r=>r.kind==="open"?{start:r.line,end:r.line}:[]));return P(i,t.length).some(r=>_(r,t))?[{type:"asked",
key:T(e)},{type:"unseen",path:e,lineCount:o,pageLines:o>t.length?t.length:void 0},...i.map(({start:r,end:s})=>({type:"seen",path:e,...b(r,t.slice(r-1,s))}))]:[{type:"all-seen",path:e}]}function qe(e,{
viewBytes:t,savingUsd:n,costUsd:o}){return e.kind!=="file"&&e.savedPath?t>2*e.deliveredBytes?"view-too-large":void 0:t>e.deliveredBytes/2?"view-too-large":n>o?void 0:"would-not-pay"}function Ve(e,{parts:t,
workerUsd:n},o){let{aids:i,memory:r,wording:s,originalsDir:a,contextTokens:d}=o,{format:f}=(t.find(({draft:y})=>y.rows.some(({kind:ke})=>ke!=="open"))??t[0]).draft;if(de(r,f))return{reason:"backed-off"};
let c=e.kind==="file"?void 0:e.savedPath,u=Ce(e,t,o).slice(c?1:0);if(u.length>0&&!a)return{reason:"cannot-keep"};let m=u.map(y=>({path:We(a??"",`${x(y)}.txt`),text:y})),g=[c??[],m.map(({path:y})=>y)].
flat(),p=le(e,t,{...s,cwd:i.cwd,keptPath:g[0],relaidPath:g[1]}),l=s.rowNumbersFrom?p.text.split(`
`).length*`${s.rowNumbersFrom}	`.length:0,R=h(p.text)+l,ye={omittedBytes:e.deliveredBytes-R,isFile:e.kind==="file",contextTokens:d,workerUsd:n},U={format:f,view:p,viewBytes:R,...se(ye,o.price)},q=qe(e,
U);if(q)return{reason:q,weighed:U};let V=k(e),we=[...t.flatMap(({path:y})=>y??[]),...g],xe=[{type:"asked",key:V},{type:"viewed",id:o.callId,key:V,format:f,paths:we},...t.flatMap(y=>je(y,e.kind==="file"?
e.totalLines:void 0))];return{kind:"condensed",weighed:U,keep:m,facts:xe}}async function ge(e,t){let n=await fe(e,t),o=typeof n=="string"?{reason:n}:Ve(e,n,t);if(o.kind)return o;let{facts:i,followedView:r}=await ce(
e,t.memory,t.aids);return o.weighed&&e.kind==="file"&&i.push({type:"asked",key:k(e)}),{...o,kind:"pass",facts:i,followedView:r}}import{resolve as Ke}from"node:path";var C=/^ *(\d+)[\t→]/,He=/^(?:Error: )?Exit code -?\d+\n/,Ge=/^<persisted-output>\n[^\n]*? saved to: ([^\n]+)\n\n/,Xe=`
</persisted-output>`,Ye=[`
Shell cwd was reset to `,`
<system-reminder>
`],nn=(e,t)=>e.split(/\r?\n/).map((n,o)=>`${t+o}	${n}`).join(`
`);function Je({input:e,text:t,totalLines:n},o){let i=t.split(`
`),r=i.findIndex(l=>C.test(l));if(r<0||typeof e.file_path!="string")return;let s=Number(i[r]?.match(C)?.[1]),a=[];for(let l of i.slice(r)){let R=l.match(C);if(!R||Number(R[1])!==s+a.length)break;a.push(
l.slice(R[0].length))}let d=i.slice(0,r).map(l=>`${l}
`).join(""),f=i.slice(r+a.length).map(l=>`
${l}`).join(""),c=Math.max(1,s),u=c+a.length-1,m=n!==void 0&&n>u,g=a.join(`
`)+(m?`
`:""),p={kind:"file",path:Ke(o,e.file_path),text:g,startLine:c,totalLines:m?n:c+w(g).length-1,isExactRequest:re(e),deliveredBytes:h(t)-h(d+f)};return{head:d,result:p,tail:f}}function Qe({tool:e,input:t,
isError:n},o){let{command:i,pattern:r,path:s,output_mode:a}=t;return e==="Bash"?typeof i=="string"?{kind:"command",command:i,isError:n,...o}:void 0:n?void 0:e==="Glob"?{kind:"listing",...o}:e.startsWith(
"mcp__")?e.includes("shunt__")?void 0:{kind:"data",tool:e,...o}:e!=="Grep"||typeof r!="string"?void 0:{kind:"search",pattern:r,path:typeof s=="string"?s:void 0,mode:a==="content"||a==="count"?a:"files\
_with_matches",...o}}function ze(e){let[t,n]=Ye.map(i=>e.lastIndexOf(i)),o=n>=0&&e.trimEnd().endsWith("</system-reminder>")?n:e.length;return t>=0&&!e.slice(t+1,o).trimEnd().includes(`
`)?Math.min(t,o):o}function rn(e,t,n){if(e.tool==="Read")return e.isError?void 0:Je(e,t);let[o,i]=e.text.match(Ge)??[],r=o??(e.isError?e.text.match(He)?.[0]??"":""),s=i?e.text.lastIndexOf(Xe):ze(e.text);
if(s<r.length)return;let a=e.text.slice(r.length,s),d=i?n(i):a,f=a.replace(/^Preview[^\n]*\n|\n\.\.\.$/g,"").trim();if(d===void 0||i&&!d.trimStart().startsWith(f))return;let c=Qe(e,{text:d,deliveredBytes:h(
a),savedPath:i});return c&&{head:r,result:c,tail:e.text.slice(s)}}function sn({settings:e}){return e.model?"A cheap model can answer from it: shunt read --question Q --paths FILE":void 0}var S=(e,t,n,o)=>({input:e,output:t,cacheRead:n,cacheWrite:e*1.25,bytesPerToken:o}),j=S(4,20,.2,2.2),Ze={"claude-fable-5-2":S(8,40,.2,2.2),"claude-opus-5-6":j,"claude-sonnet-5-6":S(2,10,.1,2.2),"claud\
e-haiku-5-5":S(.1,.5,.01,2.2),"claude-opus-4-6":S(5,25,.5,3)};function he(e){return Ze[e?.match(/claude-[a-z]+(?:-\d{1,2}(?!\d))+/)?.[0]??""]}var et=2e4;async function tt(e,{callId:t,wording:n}){let{settings:o,cwd:i,project:r,originalsDir:s}=e,a=o.summaries!=="off"&&!o.dry_run;return{callId:t,wording:n,project:r,originalsDir:s,aids:X(o,i,e.
recent,r),memory:Z(o.state_dir,e),price:he(e.model)??j,contextTokens:e.contextTokens||et,digest:a?(await import("./digest-DHJDGJGE.mjs")).digesterFor(e):void 0}}function nt({callId:e,tool:t,result:n,
noticeBytes:o},i,r){let{weighed:s}=i,a=d=>d&&Number(d.toFixed(6));return{type:"result",call:e,tool:t,path:n.kind==="file"?n.path:void 0,outcome:i.kind==="pass"?i.reason:"condensed",format:s?.format,deliveredBytes:n.
deliveredBytes+o,shownBytes:(i.kind==="pass"?n.deliveredBytes:i.weighed.viewBytes)+o,contextTokens:r.contextTokens,viewBytes:s?.viewBytes,savingUsd:a(s?.savingUsd),costUsd:a(s?.costUsd),follows:i.kind===
"pass"?i.followedView:void 0,isDryRun:r.aids.settings.dry_run||void 0}}async function hn(e,t){let{state_dir:n,dry_run:o}=e.settings,i=await tt(e,t),r=await ge(t.result,i),s=nt(t,r,i),a=r.kind==="conde\
nsed"&&!o;if(a){e.transcriptPath&&ne(n,e.session,e.transcriptPath);for(let{path:f,text:c}of r.keep)G(f,c);te(n,e,r.weighed.view.markers.map(N))}let d=r.kind==="condensed"&&o;return ee(n,e,d?r.facts.filter(
({type:f})=>f==="asked"):r.facts),(s.follows||s.outcome!=="small"&&s.outcome!=="off")&&z(n,e,s),a?r.weighed.view.text:void 0}export{L as a,Te as b,Lt as c,Mt as d,W as e,ge as f,dt as g,B as h,ct as i,ft as j,nn as k,rn as l,sn as m,j as n,et as o,hn as p};
