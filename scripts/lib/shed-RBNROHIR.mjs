import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import"./chunk-VNCPFUSI.mjs";async function o(e,n){}export{o as handleShed};
