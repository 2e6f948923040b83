import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a}from"./chunk-7BJVUAH7.mjs";import"./chunk-X3QQ54HT.mjs";import"./chunk-C5Z3UU6N.mjs";import"./chunk-PUWR35SH.mjs";import"./chunk-VNCPFUSI.mjs";export{a as analyse};
