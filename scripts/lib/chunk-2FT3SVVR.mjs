import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var o={bash:".sh .bash .zsh .ksh .bats .bashrc .bash_profile .profile .zshrc pkgbuild #!sh #!bash #!zsh #!ksh #!dash",c:".c",cpp:".h .cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .ipp .inl .tpp .ino .cu .cuh",
csharp:".cs .csx",css:".css",go:".go",java:".java",javascript:".js .mjs .cjs .jsx #!node #!nodejs",json:".json .jsonc .geojson .webmanifest .har .jsonld .babelrc .eslintrc composer.lock pipfile.lock f\
lake.lock","json-lines":".jsonl .ndjson",kotlin:".kt .kts",markdown:".md .markdown .mdx",php:".php .phtml #!php",python:".py .pyi .pyw .bzl sconstruct sconscript #!python #!pypy",ruby:".rb .rake .gems\
pec .ru rakefile gemfile vagrantfile podfile fastfile guardfile #!ruby",rust:".rs",table:".csv .tsv",tsx:".tsx",typescript:".ts .mts .cts #!deno #!bun #!tsx #!ts-node",yaml:".yaml .yml .clang-format .\
clang-tidy"},a=new Map(Object.entries(o).flatMap(([s,n])=>n.split(" ").map(e=>[e,s]))),r=s=>s.slice(Math.max(s.lastIndexOf("/"),s.lastIndexOf("\\"))+1);function c(s){let e=(/^\uFEFF?#!(.{1,200})/.exec(
s)?.[1]?.trim().split(/\s+/)??[]).map(r).find(t=>t!=="env"&&!/^-|=/.test(t));return`#!${/^[a-z-]*/.exec(e??"")?.[0]}`}function p(s,n=""){let e=r(s).toLowerCase(),t=e.slice(Math.max(e.lastIndexOf("."),
0));return a.get(e)??a.get(t)??a.get(c(n))}var i=(s,n="")=>p(s,n)!==void 0,l=s=>s==="markdown"||s==="table"||s==="json-lines"?void 0:s;export{p as a,i as b,l as c};
