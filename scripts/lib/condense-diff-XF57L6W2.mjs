import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-ED3AKMND.mjs";import"./chunk-QMZ4DFO7.mjs";import"./chunk-MTSHYAVD.mjs";import"./chunk-425KZXA5.mjs";import"./chunk-PUWR35SH.mjs";import"./chunk-VNCPFUSI.mjs";export{b as condenseDiff,a as isDiff};
