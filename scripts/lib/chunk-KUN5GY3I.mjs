import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b}from"./chunk-657KQL5M.mjs";import{a as y,b as m}from"./chunk-425KZXA5.mjs";function j(e,i){let{min_lines:n,min_bytes:s,output_min_bytes:t,disabled:r,mode:d}=e,o=b(i),u=i.views.length>0||o.length>0;return{min_lines:n,min_bytes:s,output_min_bytes:t,mode:r?"off":d,watched:o,hasViews:u}}
var p=e=>typeof e=="object"&&e?e:{},_=({offset:e,limit:i,allow_large:n})=>e!==void 0||i!==void 0||String(n)==="true";function M(e,i){let{type:n,file:s,isImage:t,interrupted:r,backgroundTaskId:d}=p(i);
if(e!=="Read")return t||r||d?void 0:{};if(n==="file_unchanged")return{isUnchanged:!0};let{totalLines:o,notText:u}=p(s);return n==="text"&&(!u||u==="not_utf8")?{totalLines:Number(o)}:void 0}function U({content:e,new_string:i,new_source:n,command:s,edits:t}){let r=Array.isArray(t)?t.map(d=>p(d).new_string):[];return[e,i,n,s,...r].filter(d=>typeof d=="string").join(`
`)}import{resolve as R}from"node:path";var g=/^ *(\d+)[\t→]/,E=/^(?:Error: )?Exit code -?\d+\n/,S=/^<persisted-output>\n[^\n]*? saved to: ([^\n]+)\n\n/,k=`
</persisted-output>`,L=[`
Shell cwd was reset to `,`
<system-reminder>
`],q=(e,i)=>e.split(/\r?\n/).map((n,s)=>`${i+s}	${n}`).join(`
`);function T({input:e,text:i,totalLines:n},s){let t=i.split(`
`),r=t.findIndex(a=>g.test(a));if(r<0||typeof e.file_path!="string")return;let d=Number(t[r]?.match(g)?.[1]),o=[];for(let a of t.slice(r)){let l=a.match(g);if(!l||Number(l[1])!==d+o.length)break;o.push(
a.slice(l[0].length))}let u=t.slice(0,r).map(a=>`${a}
`).join(""),f=t.slice(r+o.length).map(a=>`
${a}`).join(""),c=Math.max(1,d),w=c+o.length-1,h=n!==void 0&&n>w,x=o.join(`
`)+(h?`
`:""),F={kind:"file",path:R(s,e.file_path),text:x,startLine:c,totalLines:h?n:c+y(x).length-1,isExactRequest:_(e),deliveredBytes:m(i)-m(u+f)};return{head:u,result:F,tail:f}}function I({tool:e,input:i,isError:n},s){
let{command:t,pattern:r,path:d,output_mode:o}=i;return e==="Bash"?typeof t=="string"?{kind:"command",command:t,isError:n,...s}:void 0:n?void 0:e==="Glob"?{kind:"listing",...s}:e.startsWith("mcp__")?e.
includes("shunt__")?void 0:{kind:"data",tool:e,...s}:e!=="Grep"||typeof r!="string"?void 0:{kind:"search",pattern:r,path:typeof d=="string"?d:void 0,mode:o==="content"||o==="count"?o:"files_with_match\
es",...s}}function v(e){let[i,n]=L.map(t=>e.lastIndexOf(t)),s=n>=0&&e.trimEnd().endsWith("</system-reminder>")?n:e.length;return i>=0&&!e.slice(i+1,s).trimEnd().includes(`
`)?Math.min(i,s):s}function G(e,i,n){if(e.tool==="Read")return e.isError?void 0:T(e,i);let[s,t]=e.text.match(S)??[],r=s??(e.isError?e.text.match(E)?.[0]??"":""),d=t?e.text.lastIndexOf(k):v(e.text);if(d<
r.length)return;let o=e.text.slice(r.length,d),u=t?n(t):o,f=o.replace(/^Preview[^\n]*\n|\n\.\.\.$/g,"").trim();if(u===void 0||t&&!u.trimStart().startsWith(f))return;let c=I(e,{text:u,deliveredBytes:m(
o),savedPath:t});return c&&{head:r,result:c,tail:e.text.slice(d)}}function Q({settings:e}){return e.model?"A cheap model can answer from it: shunt read --question Q --paths FILE":void 0}export{j as a,p as b,M as c,U as d,q as e,G as f,Q as g};
