import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as s}from"./chunk-AT2HFUL2.mjs";import{a as i,b as t}from"./chunk-RBYWO4R3.mjs";import"./chunk-657KQL5M.mjs";import"./chunk-47FEKAG3.mjs";import"./chunk-QJ74FWIX.mjs";
import"./chunk-MMXVT3XH.mjs";import"./chunk-VNCPFUSI.mjs";async function m([n]){let e=t()?"/shunt":"shunt";if(n){let o=Object.hasOwn(s,n)?s[n]:void 0;if(!o)throw new i(`There is no command "${n}".`);return console.log(`${o.about}.
Usage: ${o.isSlash?e:"shunt"} ${n} ${o.usage}`.trimEnd()),0}let r=Object.entries(s),l=r.filter(([,{isSlash:o}])=>o||!t());console.log(`shunt keeps large files and noisy output out of the model's conte\
xt.
`);for(let[o,{about:a}]of l)console.log(`  ${e} ${o.padEnd(10)} ${a}`);let c=r.filter(o=>!l.includes(o)).map(([o])=>o);return c.length>0&&console.log(`
In a terminal: shunt ${c.join(", ")}`),console.log(`
\`${e} help COMMAND\` shows a command's options.`),0}export{m as run};
