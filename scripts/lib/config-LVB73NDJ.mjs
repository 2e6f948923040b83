import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as u}from"./chunk-RBYWO4R3.mjs";import{a as l}from"./chunk-FXGOW3XO.mjs";import"./chunk-657KQL5M.mjs";import{a,b as f,e as g,g as d}from"./chunk-47FEKAG3.mjs";import"./chunk-QJ74FWIX.mjs";
import"./chunk-MMXVT3XH.mjs";import"./chunk-VNCPFUSI.mjs";import{parseArgs as m}from"node:util";var h=(e,{settings:n,sources:t})=>`${e.padEnd(24)} ${JSON.stringify(n[e]).padEnd(12)} ${t[e]?`from ${t[e]}`:"default"}`;function S(e,n){let t=n===void 0?void 0:a[e].parse(n);if(n!==void 0&&t===void 0)
throw new Error(`${e} cannot be "${n}". Set it to ${a[e].expects}.`);let i=l(e,t),o=d().sources[e];o&&o!==i&&console.log(`Saved, but ${o} is set and wins over the file.`)}async function x(e){let{values:n,
positionals:t}=m({args:e,allowPositionals:!0,options:{unset:{type:"boolean"}}}),[i,o,...p]=t,s=f.find(r=>r===i?.toLowerCase());if(i&&!s)throw new Error(`There is no setting "${i}". \`shunt config\` list\
s them.`);if(p.length>0)throw new u("Give one value, in quotes if it has spaces.");if(n.unset&&(!s||o!==void 0))throw new u("--unset takes a key and no value.");s&&(o!==void 0||n.unset)&&S(s,o);let c=d();
s||console.log(`Settings file: ${g(process.env)}
`);for(let r of s?[s]:f)console.log(h(r,c));for(let{message:r}of c.problems)console.error(`shunt: ${r}`);return 0}export{h as describeSetting,x as run};
