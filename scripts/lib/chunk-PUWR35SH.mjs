import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function o(i,a=0){let t=[];for(let{start:e,end:n}of i.toSorted((r,s)=>r.start-s.start)){let r=t.at(-1);r&&e<=r.end+1+a?r.end=Math.max(r.end,n):t.push({start:e,end:n})}return t}function d(i,a){let t=[],
e=1;for(let{start:n,end:r}of o(i)){if(n>a)break;n>e&&t.push({start:e,end:n-1}),e=r+1}return e<=a&&t.push({start:e,end:a}),t}function f({start:i,end:a},t){let e=i,n=a;for(;e<=n&&!t[e-1]?.trim();)e++;for(;n>
e&&!t[n-1]?.trim();)n--;return e<=n?{start:e,end:n}:void 0}export{o as a,d as b,f as c};
