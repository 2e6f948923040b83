import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{join as o}from"node:path";import{fileURLToPath as t}from"node:url";var r=t(new URL("../..",import.meta.url)),p=o(r,"scripts","shunt.mjs");export{r as a,p as b};
