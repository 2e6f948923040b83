import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as s}from"./chunk-4QYQRX4W.mjs";import{a as o}from"./chunk-52REZ2BQ.mjs";import{a}from"./chunk-DCFCWPL2.mjs";import"./chunk-RBYWO4R3.mjs";import"./chunk-KUN5GY3I.mjs";
import"./chunk-2JV3AECS.mjs";import{r as i}from"./chunk-7PRUF5SS.mjs";import"./chunk-EVJAOY6H.mjs";import"./chunk-445VEHYE.mjs";import"./chunk-657KQL5M.mjs";import"./chunk-47FEKAG3.mjs";
import"./chunk-QJ74FWIX.mjs";import"./chunk-MMXVT3XH.mjs";import"./chunk-SYJSFSZS.mjs";import"./chunk-MTSHYAVD.mjs";import{a as n,e as r}from"./chunk-425KZXA5.mjs";import"./chunk-PUWR35SH.mjs";
import"./chunk-VNCPFUSI.mjs";import{existsSync as p,writeFileSync as d}from"node:fs";import{parseArgs as h}from"node:util";var m=12;function g(){for(let t=1;;t++){let e=`shunt-demo${t>1?`-${t}`:""}.ts`;if(i(e)===o)return e;if(!p(e))return s("Edit",e),d(e,o,{flag:"wx"}),e}}async function b(t){h({args:t});let e=g(),{before:f,
after:l,account:c}=await a(e,o),u=r(n(o).length-m,"more line");return console.log(`Without shunt, a Read of ${e} gives the model:

${f.split(`
`).slice(0,m).join(`
`)}
\u2026 and ${u}, paid for again on every later request.

With shunt, the same Read gives:

${l}

${c}.

${e} is in this folder. In Claude Code, ask for it to be read, then type /shunt off and ask again.`),0}export{b as run};
