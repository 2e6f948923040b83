import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as s}from"./chunk-3224CVHB.mjs";import{a as e}from"./chunk-T5PT76H2.mjs";function l(i,o){let{session:n,project:t}=s(),r=n&&e({cwd:process.cwd(),project:t})(i,o);if(r)throw new Error(`The permission rule ${r} denies access to ${o}.`)}export{l as a};
