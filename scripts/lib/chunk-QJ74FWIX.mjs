import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{appendFileSync as d,mkdirSync as c,readFileSync as s,writeFileSync as a}from"node:fs";import{dirname as e}from"node:path";var o=384,x=n=>new TextDecoder().decode(n),p=n=>["ENOENT","ENOTDIR"].includes(
n.code??"");function t(n){c(n,{recursive:!0,mode:448})}function w(n,r){t(e(n)),a(n,r,{mode:o})}function y(n,r){t(e(n)),d(n,r.map(i=>`
${JSON.stringify(i)}`).join(""),{mode:o})}function u(n){try{return n?JSON.parse(n):void 0}catch{return}}function g(n){try{return s(n,"utf8").split(`
`).map(u).filter(Boolean)}catch(r){if(p(r))return[];throw r}}export{o as a,x as b,p as c,t as d,w as e,y as f,u as g,g as h};
