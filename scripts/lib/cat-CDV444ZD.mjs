import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as m}from"./chunk-V4FF2MOL.mjs";import"./chunk-HUUJTAXR.mjs";import{a as e}from"./chunk-3224CVHB.mjs";import"./chunk-T5PT76H2.mjs";import"./chunk-EVJAOY6H.mjs";import"./chunk-QJ74FWIX.mjs";
import{a as i,e as a}from"./chunk-425KZXA5.mjs";import"./chunk-VNCPFUSI.mjs";import{parseArgs as d}from"node:util";async function b(l){let[t,n,...c]=d({args:l,allowPositionals:!0}).positionals;if(!t||c.length>0)throw new e("Name one file, and at most one range.");let[,p,u,f]=(n??"1-").match(/^(\d+)(-)?(\d*)$/)??[],
r=Number(p),s=u?Number(f||Number.POSITIVE_INFINITY):r;if(!(r>=1&&s>=r))throw new e(`"${n}" is not a range of lines, such as 120-180.`);let o=i(m(t));if(n&&r>o.length)throw new Error(`${t} has only ${a(
o.length,"line")}.`);return process.stdout.write(o.slice(r-1,s).map((h,g)=>`${r+g}	${h}
`).join("")),0}export{b as run};
