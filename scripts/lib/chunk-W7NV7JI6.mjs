import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{f as m,k as u,l as h,m as w,n as g,o as c}from"./chunk-YSFAM6CT.mjs";import{d as l}from"./chunk-T5PT76H2.mjs";import{a as p}from"./chunk-JSOSUOLV.mjs";import{e as b}from"./chunk-LQPDHSYL.mjs";
import{b as d,d as a,e as f}from"./chunk-425KZXA5.mjs";import{dirname as v}from"node:path";var k={off:"condensing is off",small:"it is at or under the size thresholds","exact-request":"the call asked for exact text",repeated:"it was asked for a second time","passthrough-glob":"it matches pa\
ssthrough_globs","own-output":"it is shunt's own output",unrecognised:"no format fits it, or it is an answer and not noise","too-large":"it is past a format's size limit","view-too-large":"its view wo\
uld not be small enough","would-not-pay":"the follow-up would likely cost more than the view saves","backed-off":"this conversation fetched three of the last five such views back whole","cannot-keep":"\
there is nowhere to keep the original","cannot-replace":"the host does not let this result be replaced"};function x(t,i){let o=`${a(i)} bytes`;if(t.kind==="pass")return`${o}, passed whole: ${k[t.reason]}`;let{viewBytes:e,breakEvenRequests:s}=t.weighed,r=Math.floor(100-100*e/i),n=s>0?`after ${f(s,"more re\
quest")}`:"at once";return`${o} \u2192 ${a(e)} (${r}% smaller). Break-even, estimated at Opus prices and ${a(c)} tokens of context: ${n}`}async function q(t,i){let o={...b().settings,disabled:!1,mode:"\
condense"},e=u(i,1),s={id:"",tool:"Read",input:{file_path:t},text:e,isError:!1},r=h(s,process.cwd(),()=>{})?.result;if(r?.kind!=="file")throw new Error(`${t} could not be read as text.`);let n=await m(
r,{callId:s.id,aids:l(o,process.cwd()),memory:p(),price:g,contextTokens:c,wording:{reader:"Read",delegation:w({settings:o,front:"cli"})},project:v(r.path)}),S=n.kind==="pass"?e:n.weighed.view.text;return{
before:e,after:S,account:x(n,d(e))}}export{q as a};
