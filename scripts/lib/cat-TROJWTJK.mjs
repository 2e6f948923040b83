import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as m}from"./chunk-L6Q7QO4R.mjs";import"./chunk-4QYQRX4W.mjs";import{a as e}from"./chunk-RBYWO4R3.mjs";import"./chunk-7PRUF5SS.mjs";import"./chunk-EVJAOY6H.mjs";import"./chunk-657KQL5M.mjs";
import"./chunk-47FEKAG3.mjs";import"./chunk-QJ74FWIX.mjs";import"./chunk-MMXVT3XH.mjs";import{a as i,e as a}from"./chunk-425KZXA5.mjs";import"./chunk-VNCPFUSI.mjs";import{parseArgs as d}from"node:util";async function b(l){let[t,n,...c]=d({args:l,allowPositionals:!0}).positionals;if(!t||c.length>0)throw new e("Name one file, and at most one range.");let[,p,u,f]=(n??"1-").match(/^(\d+)(-)?(\d*)$/)??[],
r=Number(p),s=u?Number(f||Number.POSITIVE_INFINITY):r;if(!(r>=1&&s>=r))throw new e(`"${n}" is not a range of lines, such as 120-180.`);let o=i(m(t));if(n&&r>o.length)throw new Error(`${t} has only ${a(
o.length,"line")}.`);return process.stdout.write(o.slice(r-1,s).map((h,g)=>`${r+g}	${h}
`).join("")),0}export{b as run};
