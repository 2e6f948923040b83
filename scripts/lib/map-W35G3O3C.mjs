import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-L6Q7QO4R.mjs";import"./chunk-4QYQRX4W.mjs";import{a as n}from"./chunk-DCFCWPL2.mjs";import{a as s}from"./chunk-RBYWO4R3.mjs";import"./chunk-KUN5GY3I.mjs";
import"./chunk-2JV3AECS.mjs";import"./chunk-7PRUF5SS.mjs";import"./chunk-EVJAOY6H.mjs";import"./chunk-445VEHYE.mjs";import"./chunk-657KQL5M.mjs";import"./chunk-47FEKAG3.mjs";
import"./chunk-QJ74FWIX.mjs";import"./chunk-MMXVT3XH.mjs";import"./chunk-SYJSFSZS.mjs";import"./chunk-MTSHYAVD.mjs";import"./chunk-425KZXA5.mjs";import"./chunk-PUWR35SH.mjs";
import"./chunk-VNCPFUSI.mjs";import{parseArgs as c}from"node:util";async function g(i){let{positionals:t}=c({args:i,allowPositionals:!0});if(t.length===0)throw new s("Name at least one file.");let e=0;for(let r of t)try{let{after:o,account:l}=await n(r,a(r));console.
log(o),console.error(`${r}: ${l}.`)}catch(o){console.error(`shunt: ${o.message}`),e=1}return e}export{g as run};
