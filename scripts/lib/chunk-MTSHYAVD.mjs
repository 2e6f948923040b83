import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as p,c as l}from"./chunk-425KZXA5.mjs";import{b as f,c}from"./chunk-PUWR35SH.mjs";import{stripVTControlCharacters as m}from"node:util";var $=t=>t.includes("\x1B")?m(t):t;function u(t){if(t.kind!=="note")return t.kind==="fold"?t:{start:t.line,end:t.line}}function x(t,r){if(t.kind==="note")return t.text;if(t.kind==="fold")return`${" ".
repeat(t.depth??0)}${t.start}-${t.end} ${t.label}`;let e=$(r[t.line-1]??"");if(t.kind==="open")return`${t.line}	${e}`;let s=l(e,t.to).slice(l(e,t.from).length);return`${t.prefix??`${t.line}	${t.from>0?
"\u2026":""}`}${s}${t.to<e.length?"\u2026":""}`}function k({draft:t,lines:r,within:e}){let s=t.rows.flatMap(n=>u(n)??[]);e&&e.start>1&&s.push({start:1,end:e.start-1});let o=f(s,e?.end??r.length).flatMap(
n=>c(n,r)??[]).map(n=>({kind:"fold",label:"\u2026",...n})),i=[],d=0;for(let n of t.rows){let g=u(n)?.start??0;for(let a=o[d];a&&a.start<g;a=o[++d])i.push(a);i.push(n)}return i.concat(o.slice(d))}var y=t=>k(
t).reduce((r,e)=>r+p(x(e,t.lines))+1,0);export{$ as a,u as b,x as c,k as d,y as e};
