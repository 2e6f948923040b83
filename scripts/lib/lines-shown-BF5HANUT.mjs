import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as h}from"./chunk-572RA4GG.mjs";import{a as d}from"./chunk-7BJVUAH7.mjs";import{b as c,f as l}from"./chunk-X3QQ54HT.mjs";import"./chunk-C5Z3UU6N.mjs";import{a as s}from"./chunk-425KZXA5.mjs";
import"./chunk-PUWR35SH.mjs";import"./chunk-VNCPFUSI.mjs";function S(e,r){if(e.savedPath)return[];let g=h(s(e.text)),i=[],a=1;for(let t of d(e.command,r)?.steps??[]){let n=t.kind==="own"?t.read:t;if(n?.kind!=="read"||!c(n.path))continue;let m=s(r.readFile(n.
path)??"");for(let o of l(n,m.length)??[]){let p=m.slice(o.start-1,o.end),f=g(p,n.form,a);f&&(i.push({path:n.path,range:o,lines:p}),a=f.end+1)}}return i}export{S as linesShown};
