import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import"./chunk-VNCPFUSI.mjs";async function n(r){throw new Error("This command is not built yet.")}export{n as run};
