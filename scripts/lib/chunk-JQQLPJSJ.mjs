import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{join as t}from"node:path";var n=r=>t(r.replace(/\.jsonl$/,""),"tool-results"),c=r=>t(n(r),"shunt"),g=r=>t(r,"runs"),e=r=>t(r,"cache");export{n as a,c as b,g as c,e as d};
