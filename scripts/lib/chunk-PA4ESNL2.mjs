import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as t}from"./chunk-425KZXA5.mjs";var d=({start:e,end:n})=>n-e+1;function a(e,n){let r=e.find(({start:o,end:s})=>o<=n&&n<=s);return r?[r,...a(r.children,n)]:[]}var c=e=>e.flatMap(n=>[n,...c(n.children)]),p=(e,n)=>e.length>n?`${t(e,n-1).
trimEnd()}\u2026`:e,i=160;function g(e){let n=t(e,8*i),r=n.replace(/\s+/g," ").trim();return p(n.length<e.length?`${r}\u2026`:r,i)}export{d as a,a as b,c,p as d,g as e};
