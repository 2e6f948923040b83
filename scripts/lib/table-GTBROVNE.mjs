import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as ge}from"./chunk-NIYHO7VB.mjs";import"./chunk-CX43QNGN.mjs";import"./chunk-2FT3SVVR.mjs";import"./chunk-PA4ESNL2.mjs";import{e as ce}from"./chunk-425KZXA5.mjs";import{
c as Oe}from"./chunk-PUWR35SH.mjs";import{a as Ne,b as qe,c as We}from"./chunk-VNCPFUSI.mjs";var Te=qe((Re,ke)=>{(function(E,m){typeof define=="function"&&define.amd?define([],m):typeof ke=="object"&&typeof Re<"u"?ke.exports=m():E.Papa=m()})(Re,function E(){"use strict";var m=(function(){return typeof self<
"u"?self:typeof window<"u"?window:typeof m<"u"?m:{}})();function P(){var t=m.URL||m.webkitURL||null,e=E.toString();return s.BLOB_URL||(s.BLOB_URL=t.createObjectURL(new Blob(["var global = (function() \
{ if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=t\
rue; ","(",e,")();"],{type:"text/javascript"})))}var R=!m.document&&!!m.postMessage,T=m.IS_PAPA_WORKER||!1,b={},x=0,s={};s.parse=$,s.unparse=ne,s.RECORD_SEP="",s.UNIT_SEP="",s.BYTE_ORDER_MARK="\uFEFF",
s.BAD_DELIMITERS=["\r",`
`,'"',s.BYTE_ORDER_MARK],s.WORKERS_SUPPORTED=!R&&!!m.Worker,s.NODE_STREAM_INPUT=1,s.LocalChunkSize=1024*1024*10,s.RemoteChunkSize=1024*1024*5,s.DefaultDelimiter=",",s.Parser=ye,s.ParserHandle=Ee,s.NetworkStreamer=
X,s.FileStreamer=J,s.StringStreamer=ie,s.ReadableStreamStreamer=ue,typeof PAPA_BROWSER_CONTEXT>"u"&&(s.DuplexStreamStreamer=he),T&&(m.onmessage=He);function Y(t){return t.charCodeAt(0)===65279?t.slice(
1):t}function $(t,e){e=e||{};var r=e.dynamicTyping||!1;if(S(r)&&(e.dynamicTypingFunction=r,r={}),e.dynamicTyping=r,e.transform=S(e.transform)?e.transform:!1,e.downloadTimeout!==void 0){var n=parseInt(
e.downloadTimeout);if(isNaN(n))throw new Error("Config downloadTimeout value ("+e.downloadTimeout+") not parsable by parseInt(val).");e.downloadTimeout=n}if(e.worker&&s.WORKERS_SUPPORTED){var o=Me();o.
userStep=e.step,o.userChunk=e.chunk,o.userComplete=e.complete,o.userError=e.error,e.step=S(e.step),e.chunk=S(e.chunk),e.complete=S(e.complete),e.error=S(e.error),delete e.worker,o.postMessage({input:t,
config:e,workerId:o.id});return}var f=null;return t===s.NODE_STREAM_INPUT&&typeof PAPA_BROWSER_CONTEXT>"u"?(f=new he(e),f.getStream()):(typeof t=="string"?(t=Y(t),e.download?f=new X(e):f=new ie(e)):t.
readable===!0&&S(t.read)&&S(t.on)?f=new ue(e):(m.File&&t instanceof File||t instanceof Object)&&(f=new J(e)),f.stream(t))}function ne(t,e){var r=!1,n=!0,o=",",f=`\r
`,y='"',d=y+y,k=!1,L=null,A=!1;U();var l=new RegExp(de(y),"g");if(typeof t=="string"&&(t=JSON.parse(t)),Array.isArray(t))if(t.length){if(Array.isArray(t[0]))return u(null,t,k);if(typeof t[0]=="object")
return u(L||Object.keys(t[0]),t,k)}else return u(L,t,k);else if(typeof t=="object")return typeof t.data=="string"&&(t.data=JSON.parse(t.data)),Array.isArray(t.data)&&(t.fields||(t.fields=t.meta&&t.meta.
fields||L),t.fields||(t.fields=Array.isArray(t.data[0])?t.fields:typeof t.data[0]=="object"?Object.keys(t.data[0]):[]),!Array.isArray(t.data[0])&&typeof t.data[0]!="object"&&(t.data=[t.data])),u(t.fields||
[],t.data||[],k);throw new Error("Unable to serialize unrecognized input");function U(){if(typeof e=="object"){if(typeof e.delimiter=="string"&&!s.BAD_DELIMITERS.filter(function(v){return e.delimiter.
indexOf(v)!==-1}).length&&(o=e.delimiter),(typeof e.quotes=="boolean"||typeof e.quotes=="function"||Array.isArray(e.quotes))&&(r=e.quotes),(typeof e.skipEmptyLines=="boolean"||typeof e.skipEmptyLines==
"string")&&(k=e.skipEmptyLines),typeof e.newline=="string"&&(f=e.newline),typeof e.quoteChar=="string"&&(y=e.quoteChar,d=y+y),typeof e.header=="boolean"&&(n=e.header),Array.isArray(e.columns)){if(e.columns.
length===0)throw new Error("Option columns is empty");L=e.columns}e.escapeChar!==void 0&&(d=e.escapeChar+y),e.escapeFormulae instanceof RegExp?A=e.escapeFormulae:typeof e.escapeFormulae=="boolean"&&e.
escapeFormulae&&(A=/^[=+\-@\t\r].*$/)}}function u(v,_,C){var O="";typeof v=="string"&&(v=JSON.parse(v)),typeof _=="string"&&(_=JSON.parse(_));var D=Array.isArray(v)&&v.length>0,H=!Array.isArray(_[0]);
if(D&&n){for(var B=0;B<v.length;B++)B>0&&(O+=o),O+=c(v[B],B);_.length>0&&(O+=f)}for(var g=0;g<_.length;g++){var G=D?v.length:_[g].length,K=!1,h=D?Object.keys(_[g]).length===0:_[g].length===0;if(C&&!D&&
(K=C==="greedy"?_[g].join("").trim()==="":_[g].length===1&&(_[g][0]===null||_[g][0]===void 0||_[g][0].length===0)),C==="greedy"&&D){for(var i=[],p=0;p<G;p++){var I=H?v[p]:p;i.push(_[g][I])}K=i.join("").
trim()===""}if(!K){for(var a=0;a<G;a++){a>0&&!h&&(O+=o);var w=D&&H?v[a]:a;O+=c(_[g][w],a)}g<_.length-1&&(!C||G>0&&!h)&&(O+=f)}}return O}function c(v,_){if(typeof v>"u"||v===null)return"";if(v.constructor===
Date)return isNaN(v.getTime())?"":v.toISOString();var C=!1,O=v.toString();A&&typeof v!="number"&&typeof v!="bigint"&&typeof v!="boolean"&&A.test(O)&&(O="'"+O,v=O,C=!0);var D=O.replace(l,d);return C=C||
r===!0||typeof r=="function"&&r(v,_)||Array.isArray(r)&&r[_]||se(D,s.BAD_DELIMITERS)||D.indexOf(o)>-1||O.indexOf(y)>-1||D.charAt(0)===" "||D.charAt(D.length-1)===" ",C?y+D+y:D}function se(v,_){for(var C=0;C<
_.length;C++)if(v.indexOf(_[C])>-1)return!0;return!1}}function W(t){this._handle=null,this._finished=!1,this._completed=!1,this._halted=!1,this._input=null,this._baseIndex=0,this._partialLine="",this.
_rowCount=0,this._start=0,this._nextChunk=null,this.isFirstChunk=!0,this._completeResults={data:[],errors:[],meta:{}},e.call(this,t),this.parseChunk=function(r,n){let o=parseInt(this._config.skipFirstNLines)||
0;if(this.isFirstChunk&&o>0){let A=this._config.newline;if(!A){let U=this._config.quoteChar||'"';A=this._handle.guessLineEndings(r,U)}r=[...r.split(A).slice(o)].join(A)}if(this.isFirstChunk&&S(this._config.
beforeFirstChunk)){var f=this._config.beforeFirstChunk(r);f!==void 0&&(r=f)}this.isFirstChunk=!1,this._halted=!1;var y=this._partialLine+r;this._partialLine="";var d=this._handle.parse(y,this._baseIndex,
!this._finished);if(this._handle.paused()||this._handle.aborted()){this._halted=!0;return}var k=d.meta.cursor;this._finished||(this._partialLine=y.substring(k-this._baseIndex),this._baseIndex=k),d&&d.
data&&(this._rowCount+=d.data.length);var L=this._finished||this._config.preview&&this._rowCount>=this._config.preview;if(T)m.postMessage({results:d,workerId:s.WORKER_ID,finished:L});else if(S(this._config.
chunk)&&!n){if(this._config.chunk(d,this._handle),this._handle.paused()||this._handle.aborted()){this._halted=!0;return}d=void 0,this._completeResults=void 0}return!this._config.step&&!this._config.chunk&&
(this._completeResults.data=this._completeResults.data.concat(d.data),this._completeResults.errors=this._completeResults.errors.concat(d.errors),this._completeResults.meta=d.meta),!this._completed&&L&&
S(this._config.complete)&&(!d||!d.meta.aborted)&&(this._config.complete(this._completeResults,this._input),this._completed=!0),!L&&(!d||!d.meta.paused)&&this._nextChunk(),d},this._sendError=function(r){
S(this._config.error)?this._config.error(r):T&&this._config.error&&m.postMessage({workerId:s.WORKER_ID,error:r,finished:!1})};function e(r){var n=pe(r);n.chunkSize=parseInt(n.chunkSize),!r.step&&!r.chunk&&
(n.chunkSize=null),this._handle=new Ee(n),this._handle.streamer=this,this._config=n}}function X(t){t=t||{},t.chunkSize||(t.chunkSize=s.RemoteChunkSize),W.call(this,t);var e;R?this._nextChunk=function(){
this._readChunk(),this._chunkLoaded()}:this._nextChunk=function(){this._readChunk()},this.stream=function(n){this._input=n,this._nextChunk()},this._readChunk=function(){if(this._finished){this._chunkLoaded();
return}if(e=new XMLHttpRequest,this._config.withCredentials&&(e.withCredentials=this._config.withCredentials),R||(e.onload=z(this._chunkLoaded,this),e.onerror=z(this._chunkError,this)),e.ontimeout=z(this.
_chunkTimeout,this),e.open(this._config.downloadRequestBody?"POST":"GET",this._input,!R),this._config.downloadTimeout&&!R&&(e.timeout=this._config.downloadTimeout),this._config.downloadRequestHeaders){
var n=this._config.downloadRequestHeaders;for(var o in n)e.setRequestHeader(o,n[o])}if(this._config.chunkSize){var f=this._start+this._config.chunkSize-1;e.setRequestHeader("Range","bytes="+this._start+
"-"+f)}try{e.send(this._config.downloadRequestBody)}catch(y){this._chunkError(y.message)}R&&e.status===0&&this._chunkError()},this._chunkLoaded=function(){if(e.readyState===4){if(e.status<200||e.status>=
400){this._chunkError();return}this._start+=this._config.chunkSize?this._config.chunkSize:e.responseText.length,this._finished=!this._config.chunkSize||this._start>=r(e),this.parseChunk(e.responseText)}},
this._chunkError=function(n){var o=e.statusText||n;this._sendError(new Error(o))},this._chunkTimeout=function(){this._chunkError("Request timed out after "+this._config.downloadTimeout+"ms")};function r(n){
var o=n.getResponseHeader("Content-Range");return o===null?-1:parseInt(o.substring(o.lastIndexOf("/")+1))}}X.prototype=Object.create(W.prototype),X.prototype.constructor=X;function J(t){t=t||{},t.chunkSize||
(t.chunkSize=s.LocalChunkSize),W.call(this,t);var e,r,n=typeof FileReader<"u";this.stream=function(o){this._input=o,r=o.slice||o.webkitSlice||o.mozSlice,n?(e=new FileReader,e.onload=z(this._chunkLoaded,
this),e.onerror=z(this._chunkError,this)):e=new FileReaderSync,this._nextChunk()},this._nextChunk=function(){!this._finished&&(!this._config.preview||this._rowCount<this._config.preview)&&this._readChunk()},
this._readChunk=function(){var o=this._input;if(this._config.chunkSize){var f=Math.min(this._start+this._config.chunkSize,this._input.size);o=r.call(o,this._start,f)}var y=e.readAsText(o,this._config.
encoding);n||this._chunkLoaded({target:{result:y}})},this._chunkLoaded=function(o){this._start+=this._config.chunkSize,this._finished=!this._config.chunkSize||this._start>=this._input.size,this.parseChunk(
o.target.result)},this._chunkError=function(){this._sendError(e.error)}}J.prototype=Object.create(W.prototype),J.prototype.constructor=J;function ie(t){t=t||{},W.call(this,t);var e;this.stream=function(r){
return e=r,this._nextChunk()},this._nextChunk=function(){if(!this._finished){var r=this._config.chunkSize,n;return r?(n=e.substring(0,r),e=e.substring(r)):(n=e,e=""),this._finished=!e,this.parseChunk(
n)}}}ie.prototype=Object.create(ie.prototype),ie.prototype.constructor=ie;function ue(t){t=t||{},W.call(this,t);var e=[],r=!0,n=!1;this.pause=function(){W.prototype.pause.apply(this,arguments),this._input.
pause()},this.resume=function(){W.prototype.resume.apply(this,arguments),this._input.resume()},this.stream=function(o){this._input=o,this._input.on("data",this._streamData),this._input.on("end",this._streamEnd),
this._input.on("error",this._streamError)},this._checkIsFinished=function(){n&&e.length===1&&(this._finished=!0)},this._nextChunk=function(){this._checkIsFinished(),e.length?this.parseChunk(e.shift()):
r=!0},this._streamData=z(function(o){try{e.push(typeof o=="string"?o:o.toString(this._config.encoding)),r&&(r=!1,this._checkIsFinished(),this.parseChunk(e.shift()))}catch(f){this._streamError(f)}},this),
this._streamError=z(function(o){this._streamCleanUp(),this._sendError(o)},this),this._streamEnd=z(function(){this._streamCleanUp(),n=!0,this._streamData("")},this),this._streamCleanUp=z(function(){this.
_input.removeListener("data",this._streamData),this._input.removeListener("end",this._streamEnd),this._input.removeListener("error",this._streamError)},this)}ue.prototype=Object.create(W.prototype),ue.
prototype.constructor=ue;function he(t){var e=Ne("stream").Duplex,r=pe(t),n=!0,o=!1,f=[],y=null;this._onCsvData=function(d){var k=d.data;!y.push(k)&&!this._handle.paused()&&this._handle.pause()},this.
_onCsvComplete=function(){y.push(null)},r.step=z(this._onCsvData,this),r.complete=z(this._onCsvComplete,this),W.call(this,r),this._nextChunk=function(){o&&f.length===1&&(this._finished=!0),f.length?f.
shift()():n=!0},this._addToParseQueue=function(d,k){f.push(z(function(){if(this.parseChunk(typeof d=="string"?d:d.toString(r.encoding)),S(k))return k()},this)),n&&(n=!1,this._nextChunk())},this._onRead=
function(){this._handle.paused()&&this._handle.resume()},this._onWrite=function(d,k,L){this._addToParseQueue(d,L)},this._onWriteComplete=function(){o=!0,this._addToParseQueue("")},this.getStream=function(){
return y},y=new e({readableObjectMode:!0,decodeStrings:!1,read:z(this._onRead,this),write:z(this._onWrite,this)}),y.once("finish",z(this._onWriteComplete,this))}typeof PAPA_BROWSER_CONTEXT>"u"&&(he.prototype=
Object.create(W.prototype),he.prototype.constructor=he);function Ee(t){var e=Math.pow(2,53),r=-e,n=/^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/,o=/^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/,
f=this,y=0,d=0,k,L,A=!1,l=!1,U,u=[],c={data:[],errors:[],meta:{}};if(S(t.step)){var se=t.step;t.step=function(h){if(c=h,O())C();else{if(C(),c.data.length===0)return;y+=h.data.length,t.preview&&y>t.preview?
L.abort():(c.data=c.data[0],se(c,f))}}}this.parse=function(h,i,p){var I=t.quoteChar||'"';if(t.newline||(t.newline=this.guessLineEndings(h,I)),U=!1,t.delimiter)S(t.delimiter)&&(t.delimiter=t.delimiter(
h),c.meta.delimiter=t.delimiter);else{var a=G(h,t.newline,t.skipEmptyLines,t.comments,t.delimitersToGuess);a.successful?t.delimiter=a.bestDelimiter:(U=!0,t.delimiter=s.DefaultDelimiter),c.meta.delimiter=
t.delimiter}var w=pe(t);return w.header=O(),t.preview&&t.header&&w.preview++,k=h,L=new ye(w),c=L.parse(k,i,p),C(),A?{meta:{paused:!0}}:c||{meta:{paused:!1}}},this.paused=function(){return A},this.pause=
function(){A=!0,L.abort(),k=S(t.chunk)?"":k.substring(L.getCharIndex())},this.resume=function(){f.streamer._halted?(A=!1,f.streamer.parseChunk(k,!0)):setTimeout(f.resume,3)},this.aborted=function(){return l},
this.abort=function(){l=!0,L.abort(),c.meta.aborted=!0,S(t.complete)&&t.complete(c),k=""},this.guessLineEndings=function(h,i){h=h.substring(0,1024*1024);var p=new RegExp(de(i)+"([^]*?)"+de(i),"gm");h=
h.replace(p,"");var I=h.split("\r"),a=h.split(`
`),w=a.length>1&&a[0].length<I[0].length;if(I.length===1||w)return`
`;for(var M=0,F=0;F<I.length;F++)I[F][0]===`
`&&M++;return M>=I.length/2?`\r
`:"\r"};function v(h){return t.skipEmptyLines==="greedy"?h.join("").trim()==="":h.length===1&&h[0].length===0}function _(h){if(n.test(h)){var i=parseFloat(h);if(i>r&&i<e)return!0}return!1}function C(){
return c&&U&&(K("Delimiter","UndetectableDelimiter","Unable to auto-detect delimiting character; defaulted to '"+s.DefaultDelimiter+"'"),U=!1),t.skipEmptyLines&&(c.data=c.data.filter(function(h){return!v(
h)})),O()&&D(),g()}function O(){return t.header&&u.length===0}function D(){if(!c)return;function h(p){u.push(p)}if(Array.isArray(c.data[0])){for(var i=0;O()&&i<c.data.length;i++)c.data[i].forEach(h);c.
data.splice(0,1)}else c.data.forEach(h)}function H(h){return t.dynamicTypingFunction&&t.dynamicTyping[h]===void 0&&(t.dynamicTyping[h]=t.dynamicTypingFunction(h)),(t.dynamicTyping[h]||t.dynamicTyping)===
!0}function B(h,i){return H(h)?i==="true"||i==="TRUE"?!0:i==="false"||i==="FALSE"?!1:_(i)?parseFloat(i):o.test(i)?new Date(i):i===""?null:i:i}function g(){if(!c||!t.header&&!t.dynamicTyping&&!t.transform)
return c;function h(p,I){var a=t.header?{}:[],w;for(w=0;w<p.length;w++){var M=w,F=p[w];t.header&&(M=w>=u.length?"__parsed_extra":u[w]),t.transform&&(F=t.transform(F,M)),F=B(M,F),M==="__parsed_extra"?(a[M]=
a[M]||[],a[M].push(F)):a[M]=F}return t.header&&(w>u.length?K("FieldMismatch","TooManyFields","Too many fields: expected "+u.length+" fields but parsed "+w,d+I):w<u.length&&K("FieldMismatch","TooFewFie\
lds","Too few fields: expected "+u.length+" fields but parsed "+w,d+I)),a}var i=1;return!c.data.length||Array.isArray(c.data[0])?(c.data=c.data.map(h),i=c.data.length):c.data=h(c.data,0),t.header&&c.meta&&
(c.meta.fields=u),d+=i,c}function G(h,i,p,I,a){var w,M,F,ae;a=a||[",","	","|",";",s.RECORD_SEP,s.UNIT_SEP];for(var V=0;V<a.length;V++){var le=a[V],ee=0,te=0,q=0;F=void 0;for(var Q=new ye({comments:I,delimiter:le,
newline:i,preview:10}).parse(h),N=0;N<Q.data.length;N++){if(p&&v(Q.data[N])){q++;continue}var j=Q.data[N].length;if(te+=j,typeof F>"u"){F=j;continue}else j>0&&(ee+=Math.abs(j-F),F=j)}Q.data.length>0&&
(te/=Q.data.length-q),te>1.99&&(typeof M>"u"||ee<M||ee===M&&te>ae)&&(M=ee,w=le,ae=te)}return t.delimiter=w,{successful:!!w,bestDelimiter:w}}function K(h,i,p,I){var a={type:h,code:i,message:p};I!==void 0&&
(a.row=I),c.errors.push(a)}}function de(t){return t.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function ye(t){t=t||{};var e=t.delimiter,r=t.newline,n=t.comments,o=t.step,f=t.preview,y=t.fastMode,d,k=null,L=!1;
t.quoteChar===void 0||t.quoteChar===null?d='"':d=t.quoteChar;var A=d;if(t.escapeChar!==void 0&&(A=t.escapeChar),(typeof e!="string"||e===""||s.BAD_DELIMITERS.indexOf(e)>-1)&&(e=","),n===e)throw new Error(
"Comment character same as delimiter");n===!0?n="#":(typeof n!="string"||s.BAD_DELIMITERS.indexOf(n)>-1)&&(n=!1),r!==`
`&&r!=="\r"&&r!==`\r
`&&(r=`
`);var l=0,U=!1;this.parse=function(u,c,se){if(typeof u!="string")throw new Error("Input must be a string");var v=u.length,_=e.length,C=r.length,O=n.length,D=S(o);l=0;var H=[],B=[],g=[],G=0;if(!u)return q();
if(y||y!==!1&&u.indexOf(d)===-1){for(var K=u.split(r),h=0;h<K.length;h++){if(g=K[h],l+=g.length,h!==K.length-1)l+=r.length;else if(se)return q();if(!(n&&g.substring(0,O)===n)){if(D){if(H=[],V(g.split(
e)),Q(),U)return q()}else V(g.split(e));if(f&&h>=f)return H=H.slice(0,f),q(!0)}}return q()}for(var i=u.indexOf(e,l),p=u.indexOf(r,l),I=new RegExp(de(A)+de(d),"g"),a=u.indexOf(d,l);;){if(u[l]===d){for(a=
l,l++;;){if(a=u.indexOf(d,a+1),a===-1)return se||B.push({type:"Quotes",code:"MissingQuotes",message:"Quoted field unterminated",row:H.length,index:l}),ee();if(a===v-1){var w=u.substring(l,a).replace(I,
d);return ee(w)}if(d===A&&u[a+1]===A){a++;continue}if(!(d!==A&&a!==0&&u[a-1]===A)){i!==-1&&i<a+1&&(i=u.indexOf(e,a+1)),p!==-1&&p<a+1&&(p=u.indexOf(r,a+1));var M=p===-1?i:Math.min(i,p),F=le(M);if(u.substr(
a+1+F,_)===e){g.push(u.substring(l,a).replace(I,d)),l=a+1+F+_,u[a+1+F+_]!==d&&(a=u.indexOf(d,l)),i!==-1&&i<l&&(i=u.indexOf(e,l)),p!==-1&&p<l&&(p=u.indexOf(r,l));break}var ae=le(p);if(u.substring(a+1+ae,
a+1+ae+C)===r){if(g.push(u.substring(l,a).replace(I,d)),te(a+1+ae+C),i!==-1&&i<l&&(i=u.indexOf(e,l)),a=u.indexOf(d,l),D&&(Q(),U))return q();if(f&&H.length>=f)return q(!0);break}B.push({type:"Quotes",code:"\
InvalidQuotes",message:"Trailing quote on quoted field is malformed",row:H.length,index:l}),a++}}continue}if(n&&g.length===0&&u.substring(l,l+O)===n){if(p===-1)return q();l=p+C,p=u.indexOf(r,l),i!==-1&&
i<l&&(i=u.indexOf(e,l));continue}if(i!==-1&&(i<p||p===-1)){g.push(u.substring(l,i)),l=i+_,i=u.indexOf(e,l);continue}if(p!==-1){if(g.push(u.substring(l,p)),te(p+C),D&&(Q(),U))return q();if(f&&H.length>=
f)return q(!0);continue}break}return ee();function V(N){H.push(N),G=l}function le(N){var j=0;if(N!==-1){var re=u.substring(a+1,N);re&&re.trimStart()===""&&(j=re.length)}return j}function ee(N){return se||
(typeof N>"u"&&(N=u.substring(l)),g.push(N),l=v,V(g),D&&Q()),q()}function te(N){l=N,V(g),g=[],p=u.indexOf(r,l)}function q(N){if(t.header&&!c&&H.length&&!L){let j=H[0],re=Object.create(null),ve=new Set(
j),Ce=!1;for(let oe=0;oe<j.length;oe++){let Z=Y(j[oe]);if(S(t.transformHeader)&&(Z=t.transformHeader(Z,oe)),!re[Z])re[Z]=1,j[oe]=Z;else{let fe,_e=re[Z];do fe=`${Z}_${_e}`,_e++;while(ve.has(fe));ve.add(
fe),j[oe]=fe,re[Z]=_e,Ce=!0,k===null&&(k={}),k[fe]=Z}ve.add(Z)}Ce&&console.warn("Duplicate headers found and renamed."),L=!0}return{data:H,errors:B,meta:{delimiter:e,linebreak:r,aborted:U,truncated:!!N,
cursor:G+(c||0),renamedHeaders:k}}}function Q(){o(q()),H=[],B=[]}},this.abort=function(){U=!0},this.getCharIndex=function(){return l}}function Me(){if(!s.WORKERS_SUPPORTED)return!1;var t=P(),e=new m.Worker(
t);return e.onmessage=Pe,e.id=x++,b[e.id]=e,e}function Pe(t){var e=t.data,r=b[e.workerId],n=!1;if(e.error)r.userError(e.error,e.file);else if(e.results&&e.results.data){var o=function(){n=!0,be(e.workerId,
{data:[],errors:[],meta:{aborted:!0}})},f={abort:o,pause:Se,resume:Se};if(S(r.userStep)){for(var y=0;y<e.results.data.length&&(r.userStep({data:e.results.data[y],errors:e.results.errors,meta:e.results.
meta},f),!n);y++);delete e.results}else S(r.userChunk)&&(r.userChunk(e.results,f,e.file),delete e.results)}e.finished&&!n&&be(e.workerId,e.results)}function be(t,e){var r=b[t];S(r.userComplete)&&r.userComplete(
e),r.terminate(),delete b[t]}function Se(){throw new Error("Not implemented.")}function He(t){var e=t.data;if(typeof s.WORKER_ID>"u"&&e&&(s.WORKER_ID=e.workerId),typeof e.input=="string")m.postMessage(
{workerId:s.WORKER_ID,results:s.parse(e.input,e.config),finished:!0});else if(m.File&&e.input instanceof File||e.input instanceof Object){var r=s.parse(e.input,e.config);r&&m.postMessage({workerId:s.WORKER_ID,
results:r,finished:!0})}}function pe(t){if(typeof t!="object"||t===null)return t;var e=Array.isArray(t)?[]:{};for(var r in t)e[r]=pe(t[r]);return e}function z(t,e){return function(){t.apply(e,arguments)}}
function S(t){return typeof t=="function"}return s})});var Ae=We(Te(),1);var me=5,we=50,xe=12,ze=1200,Ue=240,je=4,De=5e6;function Ie(E,m,P=0){let R=[],T=1;return Ae.default.parse(E.join(`
`),{delimiter:m,newline:`
`,preview:P,step:({data:b,errors:x})=>{let s=b.reduce(($,ne)=>ne.includes(`
`)?$+ne.split(`
`).length-1:$,T),Y=b.filter($=>$.trim()).length;Y>0&&R.push({start:T,end:s,cells:b.length,filledCells:Y,isMalformed:x.length>0}),T=s+1}}),R}function Be(E){let m={delimiter:",",columns:1,votes:0};for(let P of[
"	",";",",","|"]){let R=Ie(E.slice(0,10*we),P,we).map(({cells:T})=>T);for(let T of new Set(R)){let b=R.filter(x=>x===T).length;T>1&&b>Math.max(m.votes,R.length/4)&&(m={delimiter:P,columns:T,votes:b})}}
return m}function Le({start:E,end:m},P,R,T){return P.slice(E-1,Math.min(m,E-1+T)).flatMap((b,x)=>{let s=E+x;return b.trim()?[b.length>R?{kind:"excerpt",line:s,from:0,to:R}:{kind:"open",line:s}]:[]})}function Fe(E,m,P){
let R=E.filter(({start:x})=>x<=m.length),T=R.slice(0,me).flatMap(x=>Le(x,m,Ue,je)),b=Oe({start:R[me]?.start??m.length+1,end:m.length},m);return b?[...T,{kind:"fold",...b,label:ce(R.length-me,`more ${P}`)}]:
T}function Je(E,m){let P=ge(E,m,De),R=P??E.lines,{delimiter:T,columns:b}=Be(R),x=Ie(R,T);if(x.some(({isMalformed:W,start:X,end:J})=>W&&J>X&&(P||J-X>we)))return;let s=({cells:W,filledCells:X,start:J})=>J<=
xe&&W>=b&&X>b/2,[Y,...$]=x.slice(Math.max(x.findIndex(s),0));if(!Y||$.length<=me)return;let ne=Le({start:1,end:Y.end},E.lines,ze,2*xe);return{format:"map",summary:`${ce($.length,"row")} of ${ce(b,"col\
umn")} below line ${Y.end}${P?"":" on this page"}`,rows:[...ne,...Fe($,E.lines,"row")]}}function Qe(E,m){let P=ge(E,m,De),R=(P??E.lines).flatMap((x,s)=>x.trim()?{text:x.trim(),start:s+1,end:s+1}:[]);return R.
some(({text:x})=>x==="{"||x==="[")||R.length<=me?void 0:{format:"map",summary:`${ce(R.length,"record")}${P?"":" on this page"}`,rows:Fe(R,E.lines,"record")}}export{Qe as mapJsonLines,Je as mapTable};
