import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as r}from"./chunk-AT2HFUL2.mjs";import{a as i,b as o}from"./chunk-RBYWO4R3.mjs";import"./chunk-657KQL5M.mjs";import"./chunk-47FEKAG3.mjs";import"./chunk-QJ74FWIX.mjs";
import"./chunk-MMXVT3XH.mjs";import"./chunk-VNCPFUSI.mjs";var c="0.1.0";var a=e=>e==="--help"||e==="-h";async function n(e,s){if(e==="--version"||e==="version")return console.log(c),0;if(a(e))return n("help",[]);let t=Object.hasOwn(r,e)?r[e]:void 0;if(!t)throw new i(`Ther\
e is no command "${e}".`);if(o()&&!t.isSlash)throw new Error(`Run this one in a terminal: shunt ${e} ${t.usage}`);return a(s[0])?n("help",[e]):(await t.load()).run(s)}async function f([e="help",...s]){
process.stdout.on("error",t=>{if(t.code!=="EPIPE")throw t});try{return await n(e,s)}catch(t){let{message:p,code:d}=t;if(console.error(`shunt: ${p}`),!(t instanceof i)&&!String(d).startsWith("ERR_PARSE\
_ARGS"))return 1;let u=Object.hasOwn(r,e)?`Usage: shunt ${e} ${r[e]?.usage}`:void 0;return console.error(u?.trimEnd()??"`shunt help` lists the commands."),2}}export{f as main};
