import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as u}from"./chunk-PUWR35SH.mjs";var m=t=>t.replace(/^ *\d+(\t|$)/,""),g=t=>t.replace(/^\uFEFF/,"").trimEnd();function h(t){let e=[0];for(let n of t)e.push((e.at(-1)??0)+n.length+1);return{text:`
${t.join(`
`)}
`,offsets:e}}function b(t){let e=new Map;return(n,s,i)=>{let r=u({start:1,end:n.length},n);if(!r||s==="changed")return;let c=e.get(s)??h(t.map(f=>g(s==="numbered"?m(f):f)));e.set(s,c);let{text:o,offsets:d}=c,
p=n.slice(r.start-1,r.end).map(g).join(`
`),l=i===1&&o.startsWith(`
${p.trimStart()}
`),a=d.indexOf(l?0:o.indexOf(`
${p}
`,d[i-1]??o.length))+1;return a>0?{start:a,end:a+r.end-r.start}:void 0}}export{m as a,b};
