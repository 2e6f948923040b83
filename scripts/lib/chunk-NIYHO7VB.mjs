import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as O,b as y,c as N,d as a}from"./chunk-CX43QNGN.mjs";import{a as h,c as E}from"./chunk-2FT3SVVR.mjs";import{a as g}from"./chunk-425KZXA5.mjs";var w=2e5,I=40,_=60,T=new Map(Object.entries({"{":"}","(":")","[":"]","`":"`"})),A=/^(class|module|def|if|unless|case|begin|while|until)$/,x=/^(?!\*|\/[/*]|#|$)/,C=/(;|[}\]]\)?,?|^end)$/;function S({path:r,
lines:t,totalLines:o},e,i){if(o<=t.length)return t;let n=e.readFile(r);if(n===void 0||n.length>i)return;let s=g(n);return t.every((c,l)=>s[l]?.trim().startsWith(c.trim()))?s:void 0}function L(r,t,o){let{
type:e}=r;return e==="string_start"?r.text.replace(/^\w+/,""):o&&(e==="do"||A.test(e)&&t.trim().startsWith(e))?"end":T.get(e)}function M(r,t,o){let e=[],i=[r];for(let n=i.pop();n;n=i.pop()){if(n.isMissing)
continue;if(n.childCount>0){if(n.hasError)for(let l of n.children.reverse())i.push(l);continue}let s=t[n.startPosition.row]??"",c=L(n,s,o);n.type==="string_end"||n.type===e.at(-1)?.trim()?e.pop():c&&e.
push(s.slice(0,O(s))+c)}return e.slice(0,_).reverse()}function m(r,t,o){return r.filter(({start:e})=>e<=t).map(e=>({...e,end:e.end>=o?Number.POSITIVE_INFINITY:e.end,children:m(e.children,t,o)}))}async function R({
path:r,lines:t},o){let e=h(r,t[0]),i=E(e),n=e==="python"||e==="yaml"||e==="markdown",s=d=>(e==="markdown"?/\S/:x).test(d.trim()),c=t.findLastIndex(s)+1,l=t.findLastIndex(d=>s(d)&&C.test(d.trim()))+1,p=!n&&
l>0&&c-l<I,u=t.slice(0,p?l:c),P=i?await y(i,N(i,u),o,d=>M(d,u,i==="ruby")):[];i==="json"&&u.push(u.pop()?.replace(/,\s*$/,"")??"");let f=await a(r,[...u,...P],o),b=p?l+1:c;return f&&{...f,entries:m(f.
entries,u.length,b)}}async function X(r,t){let o=S(r,t,w),e=await(o?a(r.path,o,t):R(r,t));if(!e)return;let i=m(e.entries,r.lines.length,Number.POSITIVE_INFINITY);return{...e,entries:i,imports:e.imports.
filter(({end:n})=>n<=r.lines.length)}}export{S as a,X as b};
