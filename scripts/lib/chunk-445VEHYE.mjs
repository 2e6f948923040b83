import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as i,f as d,h as p}from"./chunk-QJ74FWIX.mjs";import{readdirSync as l}from"node:fs";import{join as o}from"node:path";var n=e=>o(e,"ledger");function k(e,{front:r,session:t,agent:a,project:m,model:u},c){let s=new Date,y={v:1,atMs:s.getTime(),front:r,session:t,agent:a,project:m,model:u,...c};d(o(n(e),`${s.toISOString().
slice(0,10)}.jsonl`),[y])}function f(e){try{return l(n(e)).filter(t=>t.endsWith(".jsonl")).sort().map(t=>o(n(e),t))}catch(r){if(i(r))return[];throw r}}function*w(e){for(let r of f(e).reverse())yield*p(
r).filter(t=>t.v===1).reverse()}export{n as a,k as b,w as c};
