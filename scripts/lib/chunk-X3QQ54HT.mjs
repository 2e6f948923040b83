import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as o}from"./chunk-PUWR35SH.mjs";var d="\0",c=n=>!n.includes(d),g={kind:"some"},l=(n,t)=>({kind:"ranges",ranges:[{start:n,end:t}]}),m=({selections:n})=>n.every(t=>t.kind==="ranges"&&t.ranges.some(({end:r})=>r===1/0));function k({selections:n},t){
let r=Array.from({length:t},(e,i)=>i+1);for(let e of n){if(e.kind==="some")return;let i=r;r=e.kind==="last"?i.slice(Math.max(0,i.length-e.count)):o(e.ranges).flatMap(({start:s,end:a})=>i.slice(Math.max(
0,s-1),a))}return o(r.map(e=>({start:e,end:e})))}export{d as a,c as b,g as c,l as d,m as e,k as f};
