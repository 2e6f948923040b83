import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as s}from"./chunk-RBYWO4R3.mjs";import{o as e}from"./chunk-7PRUF5SS.mjs";function l(i,o){let{session:n,project:t}=s(),r=n&&e({cwd:process.cwd(),project:t})(i,o);if(r)throw new Error(`The permission rule ${r} denies access to ${o}.`)}export{l as a};
