import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b,c,d,e}from"./chunk-AHGWCF6J.mjs";import"./chunk-JQQLPJSJ.mjs";import"./chunk-445VEHYE.mjs";import"./chunk-657KQL5M.mjs";import"./chunk-QJ74FWIX.mjs";import"./chunk-VNCPFUSI.mjs";export{a as filesUnder,c as remove,b as storedSessions,e as tidy,d as trimCache};
