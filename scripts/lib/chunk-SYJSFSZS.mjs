import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var t=(e,n)=>e.lineCount>n.min_lines||e.bytes>n.min_bytes;export{t as a};
