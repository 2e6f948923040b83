import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import"./chunk-VNCPFUSI.mjs";async function t(e,n){}export{t as handleDelegate};
