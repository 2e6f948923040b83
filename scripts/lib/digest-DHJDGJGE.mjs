import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import"./chunk-VNCPFUSI.mjs";function t(e){}export{t as digesterFor};
