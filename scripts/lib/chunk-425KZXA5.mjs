import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function e(r){let n=r.split(/\r?\n/);return n.at(-1)===""&&n.pop(),n}var s=r=>Buffer.byteLength(r);function o(r,n){return r.length<=n?r:r.slice(0,(r.codePointAt(n-1)??0)>65535?n-1:n)}var i=r=>String(Math.
round(r)).replace(/\B(?=(\d{3})+$)/g,","),p=(r,n,t=`${n}s`)=>`${i(r)} ${r===1?n:t}`;export{e as a,s as b,o as c,i as d,p as e};
