import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as a,d as b}from"./chunk-CX43QNGN.mjs";import"./chunk-2FT3SVVR.mjs";import"./chunk-PA4ESNL2.mjs";import"./chunk-425KZXA5.mjs";import"./chunk-PUWR35SH.mjs";import"./chunk-VNCPFUSI.mjs";export{b as outlineOf,a as parsableText};
