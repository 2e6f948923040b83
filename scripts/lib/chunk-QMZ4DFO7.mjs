import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as a}from"./chunk-MTSHYAVD.mjs";import{b as f}from"./chunk-425KZXA5.mjs";var g=1e5,y=8e3,d=n=>n.match(/[^/\\]+[/\\]?|[/\\]/g)??[],I=n=>/^(?:(?:\/\S*\/)?(?:[efu]?grep|rg|find|bfs|fd|ls|tree|warning|error|fatal): |Binary file )/.test(n);function b(n,r){let o=[],e;return n.forEach(
(t,s)=>{if(t==="foreign"&&(e=void 0),!(t==="foreign"||t==="aside")){if(!e){if(!r[s]?.trim())return;e={start:s+1,end:s+1,items:[],bytes:0},o.push(e)}r[s]&&(e.end=s+1),e.bytes+=f(r[s]??"")+1,t!=="filler"&&
e.items.push(t)}}),o}function u(n,{start:r,end:o}){let e=[];for(let t=r;t<=o;t++)n[t-1]&&e.push({kind:"open",line:t});return e}function w(n,r,o=[]){let e=[],t=1;for(let{start:s,end:m,rows:p}of n){e.push(
u(r,{start:t,end:s-1}),p);for(let i=s;i<=m;i++)o[i-1]==="aside"&&e.push([{kind:"open",line:i}]);t=m+1}return[...e,u(r,{start:t,end:r.length})].flat()}function R(n,r){let o=n.reduce((e,t)=>e+t.bytes,0);
return e=>r*e/o}var h=(n,r=[])=>n.reduce((o,e)=>o+f(a(e,r))+1,0);function x(n,r,o){let e=[],t=r;for(let s of n){if(t-=o(s),t<0)break;e.push(s)}return e}function S(n,r){let o=new Map;for(let e of n){let t=r(
e),s=o.get(t);s?s.push(e):o.set(t,[e])}return o}export{g as a,y as b,d as c,I as d,b as e,u as f,w as g,R as h,h as i,x as j,S as k};
