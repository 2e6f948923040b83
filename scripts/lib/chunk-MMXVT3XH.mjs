import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function j(e,o=!1){let t=e.length,n=0,r="",l=0,a=16,s=0,i=0,g=0,c=0,k=0;function m(u,d){let h=0,p=0;for(;h<u||!d;){let f=e.charCodeAt(n);if(f>=48&&f<=57)p=p*16+f-48;else if(f>=65&&f<=70)p=p*16+f-65+10;else if(f>=
97&&f<=102)p=p*16+f-97+10;else break;n++,h++}return h<u&&(p=-1),p}function T(u){n=u,r="",l=0,a=16,k=0}function O(){let u=n;if(e.charCodeAt(n)===48)n++;else for(n++;n<e.length&&I(e.charCodeAt(n));)n++;
if(n<e.length&&e.charCodeAt(n)===46)if(n++,n<e.length&&I(e.charCodeAt(n)))for(n++;n<e.length&&I(e.charCodeAt(n));)n++;else return k=3,e.substring(u,n);let d=n;if(n<e.length&&(e.charCodeAt(n)===69||e.charCodeAt(
n)===101))if(n++,(n<e.length&&e.charCodeAt(n)===43||e.charCodeAt(n)===45)&&n++,n<e.length&&I(e.charCodeAt(n))){for(n++;n<e.length&&I(e.charCodeAt(n));)n++;d=n}else k=3;return e.substring(u,d)}function L(){
let u="",d=n;for(;;){if(n>=t){u+=e.substring(d,n),k=2;break}let h=e.charCodeAt(n);if(h===34){u+=e.substring(d,n),n++;break}if(h===92){if(u+=e.substring(d,n),n++,n>=t){k=2;break}switch(e.charCodeAt(n++)){case 34:
u+='"';break;case 92:u+="\\";break;case 47:u+="/";break;case 98:u+="\b";break;case 102:u+="\f";break;case 110:u+=`
`;break;case 114:u+="\r";break;case 116:u+="	";break;case 117:let f=m(4,!0);f>=0?u+=String.fromCharCode(f):k=4;break;default:k=5}d=n;continue}if(h>=0&&h<=31)if(S(h)){u+=e.substring(d,n),k=2;break}else
k=6;n++}return u}function y(){if(r="",k=0,l=n,i=s,c=g,n>=t)return l=t,a=17;let u=e.charCodeAt(n);if(R(u)){do n++,r+=String.fromCharCode(u),u=e.charCodeAt(n);while(R(u));return a=15}if(S(u))return n++,
r+=String.fromCharCode(u),u===13&&e.charCodeAt(n)===10&&(n++,r+=`
`),s++,g=n,a=14;switch(u){case 123:return n++,a=1;case 125:return n++,a=2;case 91:return n++,a=3;case 93:return n++,a=4;case 58:return n++,a=6;case 44:return n++,a=5;case 34:return n++,r=L(),a=10;case 47:
let d=n-1;if(e.charCodeAt(n+1)===47){for(n+=2;n<t&&!S(e.charCodeAt(n));)n++;return r=e.substring(d,n),a=12}if(e.charCodeAt(n+1)===42){n+=2;let h=t-1,p=!1;for(;n<h;){let f=e.charCodeAt(n);if(f===42&&e.
charCodeAt(n+1)===47){n+=2,p=!0;break}n++,S(f)&&(f===13&&e.charCodeAt(n)===10&&n++,s++,g=n)}return p||(n++,k=1),r=e.substring(d,n),a=13}return r+=String.fromCharCode(u),n++,a=16;case 45:if(r+=String.fromCharCode(
u),n++,n===t||!I(e.charCodeAt(n)))return a=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return r+=O(),a=11;default:for(;n<t&&v(u);)n++,u=e.charCodeAt(n);if(l!==n){
switch(r=e.substring(l,n),r){case"true":return a=8;case"false":return a=9;case"null":return a=7}return a=16}return r+=String.fromCharCode(u),n++,a=16}}function v(u){if(R(u)||S(u))return!1;switch(u){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:
return!1}return!0}function B(){let u;do u=y();while(u>=12&&u<=15);return u}return{setPosition:T,getPosition:()=>n,scan:o?B:y,getToken:()=>a,getTokenValue:()=>r,getTokenOffset:()=>l,getTokenLength:()=>n-
l,getTokenStartLine:()=>i,getTokenStartCharacter:()=>l-c,getTokenError:()=>k}}function R(e){return e===32||e===9}function S(e){return e===10||e===13}function I(e){return e>=48&&e<=57}var G;(function(e){
e[e.lineFeed=10]="lineFeed",e[e.carriageReturn=13]="carriageReturn",e[e.space=32]="space",e[e._0=48]="_0",e[e._1=49]="_1",e[e._2=50]="_2",e[e._3=51]="_3",e[e._4=52]="_4",e[e._5=53]="_5",e[e._6=54]="_6",
e[e._7=55]="_7",e[e._8=56]="_8",e[e._9=57]="_9",e[e.a=97]="a",e[e.b=98]="b",e[e.c=99]="c",e[e.d=100]="d",e[e.e=101]="e",e[e.f=102]="f",e[e.g=103]="g",e[e.h=104]="h",e[e.i=105]="i",e[e.j=106]="j",e[e.k=
107]="k",e[e.l=108]="l",e[e.m=109]="m",e[e.n=110]="n",e[e.o=111]="o",e[e.p=112]="p",e[e.q=113]="q",e[e.r=114]="r",e[e.s=115]="s",e[e.t=116]="t",e[e.u=117]="u",e[e.v=118]="v",e[e.w=119]="w",e[e.x=120]=
"x",e[e.y=121]="y",e[e.z=122]="z",e[e.A=65]="A",e[e.B=66]="B",e[e.C=67]="C",e[e.D=68]="D",e[e.E=69]="E",e[e.F=70]="F",e[e.G=71]="G",e[e.H=72]="H",e[e.I=73]="I",e[e.J=74]="J",e[e.K=75]="K",e[e.L=76]="L",
e[e.M=77]="M",e[e.N=78]="N",e[e.O=79]="O",e[e.P=80]="P",e[e.Q=81]="Q",e[e.R=82]="R",e[e.S=83]="S",e[e.T=84]="T",e[e.U=85]="U",e[e.V=86]="V",e[e.W=87]="W",e[e.X=88]="X",e[e.Y=89]="Y",e[e.Z=90]="Z",e[e.
asterisk=42]="asterisk",e[e.backslash=92]="backslash",e[e.closeBrace=125]="closeBrace",e[e.closeBracket=93]="closeBracket",e[e.colon=58]="colon",e[e.comma=44]="comma",e[e.dot=46]="dot",e[e.doubleQuote=
34]="doubleQuote",e[e.minus=45]="minus",e[e.openBrace=123]="openBrace",e[e.openBracket=91]="openBracket",e[e.plus=43]="plus",e[e.slash=47]="slash",e[e.formFeed=12]="formFeed",e[e.tab=9]="tab"})(G||(G=
{}));var A=new Array(20).fill(0).map((e,o)=>" ".repeat(o)),_=200,W={" ":{"\n":new Array(_).fill(0).map((e,o)=>`
`+" ".repeat(o)),"\r":new Array(_).fill(0).map((e,o)=>"\r"+" ".repeat(o)),"\r\n":new Array(_).fill(0).map((e,o)=>`\r
`+" ".repeat(o))},"	":{"\n":new Array(_).fill(0).map((e,o)=>`
`+"	".repeat(o)),"\r":new Array(_).fill(0).map((e,o)=>"\r"+"	".repeat(o)),"\r\n":new Array(_).fill(0).map((e,o)=>`\r
`+"	".repeat(o))}},X=[`
`,"\r",`\r
`];function z(e,o,t){let n,r,l,a,s;if(o){for(a=o.offset,s=a+o.length,l=a;l>0&&!U(e,l-1);)l--;let h=s;for(;h<e.length&&!U(e,h);)h++;r=e.substring(l,h),n=ie(r,t)}else r=e,n=0,l=0,a=0,s=e.length;let i=le(t,
e),g=X.includes(i),c=0,k=0,m;t.insertSpaces?m=A[t.tabSize||4]??V(A[1],t.tabSize||4):m="	";let T=m==="	"?"	":" ",O=j(r,!1),L=!1;function y(){if(c>1)return V(i,c)+V(m,n+k);let h=m.length*(n+k);return!g||
h>W[T][i].length?i+V(m,n+k):h<=0?i:W[T][i][h]}function v(){let h=O.scan();for(c=0;h===15||h===14;)h===14&&t.keepLines?c+=1:h===14&&(c=1),h=O.scan();return L=h===16||O.getTokenError()!==0,h}let B=[];function u(h,p,f){
!L&&(!o||p<s&&f>a)&&e.substring(p,f)!==h&&B.push({offset:p,length:f-p,content:h})}let d=v();if(t.keepLines&&c>0&&u(V(i,c),0,0),d!==17){let h=O.getTokenOffset()+l,p=m.length*n<20&&t.insertSpaces?A[m.length*
n]:V(m,n);u(p,l,h)}for(;d!==17;){let h=O.getTokenOffset()+O.getTokenLength()+l,p=v(),f="",E=!1;for(;c===0&&(p===12||p===13);){let P=O.getTokenOffset()+l;u(A[1],h,P),h=O.getTokenOffset()+O.getTokenLength()+
l,E=p===12,f=E?y():"",p=v()}if(p===2)d!==1&&k--,t.keepLines&&c>0||!t.keepLines&&d!==1?f=y():t.keepLines&&(f=A[1]);else if(p===4)d!==3&&k--,t.keepLines&&c>0||!t.keepLines&&d!==3?f=y():t.keepLines&&(f=A[1]);else{
switch(d){case 3:case 1:k++,t.keepLines&&c>0||!t.keepLines?f=y():f=A[1];break;case 5:t.keepLines&&c>0||!t.keepLines?f=y():f=A[1];break;case 12:f=y();break;case 13:c>0?f=y():E||(f=A[1]);break;case 6:t.
keepLines&&c>0?f=y():E||(f=A[1]);break;case 10:t.keepLines&&c>0?f=y():p===6&&!E&&(f="");break;case 7:case 8:case 9:case 11:case 2:case 4:t.keepLines&&c>0?f=y():(p===12||p===13)&&!E?f=A[1]:p!==5&&p!==17&&
(L=!0);break;case 16:L=!0;break}c>0&&(p===12||p===13)&&(f=y())}p===17&&(t.keepLines&&c>0?f=y():f=t.insertFinalNewline?i:"");let M=O.getTokenOffset()+l;u(f,h,M),d=p}return B}function V(e,o){let t="";for(let n=0;n<
o;n++)t+=e;return t}function ie(e,o){let t=0,n=0,r=o.tabSize||4;for(;t<e.length;){let l=e.charAt(t);if(l===A[1])n++;else if(l==="	")n+=r;else break;t++}return Math.floor(n/r)}function le(e,o){for(let t=0;t<
o.length;t++){let n=o.charAt(t);if(n==="\r")return t+1<o.length&&o.charAt(t+1)===`
`?`\r
`:"\r";if(n===`
`)return`
`}return e&&e.eol||`
`}function U(e,o){return`\r
`.indexOf(e.charAt(o))!==-1}var F;(function(e){e.DEFAULT={allowTrailingComma:!1}})(F||(F={}));function Y(e,o=[],t=F.DEFAULT){let n=null,r=[],l=[];function a(i){Array.isArray(r)?r.push(i):n!==null&&(r[n]=i)}return H(e,{onObjectBegin:()=>{let i={};a(i),l.push(r),r=i,n=null},onObjectProperty:i=>{
n=i},onObjectEnd:()=>{r=l.pop()},onArrayBegin:()=>{let i=[];a(i),l.push(r),r=i,n=null},onArrayEnd:()=>{r=l.pop()},onLiteralValue:a,onError:(i,g,c)=>{o.push({error:i,offset:g,length:c})}},t),r[0]}function Q(e,o=[],t=F.
DEFAULT){let n={type:"array",offset:-1,length:-1,children:[],parent:void 0};function r(i){n.type==="property"&&(n.length=i-n.offset,n=n.parent)}function l(i){return n.children.push(i),i}H(e,{onObjectBegin:i=>{
n=l({type:"object",offset:i,length:-1,parent:n,children:[]})},onObjectProperty:(i,g,c)=>{n=l({type:"property",offset:g,length:-1,parent:n,children:[]}),n.children.push({type:"string",value:i,offset:g,
length:c,parent:n})},onObjectEnd:(i,g)=>{r(i+g),n.length=i+g-n.offset,n=n.parent,r(i+g)},onArrayBegin:(i,g)=>{n=l({type:"array",offset:i,length:-1,parent:n,children:[]})},onArrayEnd:(i,g)=>{n.length=i+
g-n.offset,n=n.parent,r(i+g)},onLiteralValue:(i,g,c)=>{l({type:oe(i),offset:g,length:c,parent:n,value:i}),r(g+c)},onSeparator:(i,g,c)=>{n.type==="property"&&(i===":"?n.colonOffset=g:i===","&&r(g))},onError:(i,g,c)=>{
o.push({error:i,offset:g,length:c})}},t);let s=n.children[0];return s&&delete s.parent,s}function D(e,o){if(!e)return;let t=e;for(let n of o)if(typeof n=="string"){if(t.type!=="object"||!Array.isArray(
t.children))return;let r=!1;for(let l of t.children)if(Array.isArray(l.children)&&l.children[0].value===n&&l.children.length===2){t=l.children[1],r=!0;break}if(!r)return}else{let r=n;if(t.type!=="arra\
y"||r<0||!Array.isArray(t.children)||r>=t.children.length)return;t=t.children[r]}return t}function H(e,o,t=F.DEFAULT){let n=j(e,!1),r=[],l=0;function a(b){return b?()=>l===0&&b(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):()=>!0}function s(b){return b?
w=>l===0&&b(w,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter()):()=>!0}function i(b){return b?w=>l===0&&b(w,n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),
n.getTokenStartCharacter(),()=>r.slice()):()=>!0}function g(b){return b?()=>{l>0?l++:b(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter(),()=>r.slice())===!1&&(l=1)}:
()=>!0}function c(b){return b?()=>{l>0&&l--,l===0&&b(n.getTokenOffset(),n.getTokenLength(),n.getTokenStartLine(),n.getTokenStartCharacter())}:()=>!0}let k=g(o.onObjectBegin),m=i(o.onObjectProperty),T=c(
o.onObjectEnd),O=g(o.onArrayBegin),L=c(o.onArrayEnd),y=i(o.onLiteralValue),v=s(o.onSeparator),B=a(o.onComment),u=s(o.onError),d=t&&t.disallowComments,h=t&&t.allowTrailingComma;function p(){for(;;){let b=n.
scan();switch(n.getTokenError()){case 4:f(14);break;case 5:f(15);break;case 3:f(13);break;case 1:d||f(11);break;case 2:f(12);break;case 6:f(16);break}switch(b){case 12:case 13:d?f(10):B();break;case 16:
f(1);break;case 15:case 14:break;default:return b}}}function f(b,w=[],q=[]){if(u(b),w.length+q.length>0){let x=n.getToken();for(;x!==17;){if(w.indexOf(x)!==-1){p();break}else if(q.indexOf(x)!==-1)break;
x=p()}}}function E(b){let w=n.getTokenValue();return b?y(w):(m(w),r.push(w)),p(),!0}function M(){switch(n.getToken()){case 11:let b=n.getTokenValue(),w=Number(b);isNaN(w)&&(f(2),w=0),y(w);break;case 7:
y(null);break;case 8:y(!0);break;case 9:y(!1);break;default:return!1}return p(),!0}function P(){return n.getToken()!==10?(f(3,[],[2,5]),!1):(E(!1),n.getToken()===6?(v(":"),p(),$()||f(4,[],[2,5])):f(5,
[],[2,5]),r.pop(),!0)}function ne(){k(),p();let b=!1;for(;n.getToken()!==2&&n.getToken()!==17;){if(n.getToken()===5){if(b||f(4,[],[]),v(","),p(),n.getToken()===2&&h)break}else b&&f(6,[],[]);P()||f(4,[],
[2,5]),b=!0}return T(),n.getToken()!==2?f(7,[2],[]):p(),!0}function te(){O(),p();let b=!0,w=!1;for(;n.getToken()!==4&&n.getToken()!==17;){if(n.getToken()===5){if(w||f(4,[],[]),v(","),p(),n.getToken()===
4&&h)break}else w&&f(6,[],[]);b?(r.push(0),b=!1):r[r.length-1]++,$()||f(4,[],[4,5]),w=!0}return L(),b||r.pop(),n.getToken()!==4?f(8,[4],[]):p(),!0}function $(){switch(n.getToken()){case 3:return te();case 1:
return ne();case 10:return E(!0);default:return M()}}return p(),n.getToken()===17?t.allowEmptyContent?!0:(f(4,[],[]),!1):$()?(n.getToken()!==17&&f(9,[],[]),!0):(f(4,[],[]),!1)}function oe(e){switch(typeof e){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(e){if(Array.isArray(e))return"array"}else return"null";return"obj\
ect"}default:return"null"}}function Z(e,o,t,n){let r=o.slice(),a=Q(e,[]),s,i;for(;r.length>0&&(i=r.pop(),s=D(a,r),s===void 0&&t!==void 0);)typeof i=="string"?t={[i]:t}:t=[t];if(s)if(s.type==="object"&&typeof i=="string"&&Array.
isArray(s.children)){let g=D(s,[i]);if(g!==void 0)if(t===void 0){if(!g.parent)throw new Error("Malformed AST");let c=s.children.indexOf(g.parent),k,m=g.parent.offset+g.parent.length;if(c>0){let T=s.children[c-
1];k=T.offset+T.length}else k=s.offset+1,s.children.length>1&&(m=s.children[1].offset);return N(e,{offset:k,length:m-k,content:""},n)}else return N(e,{offset:g.offset,length:g.length,content:JSON.stringify(
t)},n);else{if(t===void 0)return[];let c=`${JSON.stringify(i)}: ${JSON.stringify(t)}`,k=n.getInsertionIndex?n.getInsertionIndex(s.children.map(T=>T.children[0].value)):s.children.length,m;if(k>0){let T=s.
children[k-1];m={offset:T.offset+T.length,length:0,content:","+c}}else s.children.length===0?m={offset:s.offset+1,length:0,content:c}:m={offset:s.offset+1,length:0,content:c+","};return N(e,m,n)}}else if(s.
type==="array"&&typeof i=="number"&&Array.isArray(s.children)){let g=i;if(g===-1){let c=`${JSON.stringify(t)}`,k;if(s.children.length===0)k={offset:s.offset+1,length:0,content:c};else{let m=s.children[s.
children.length-1];k={offset:m.offset+m.length,length:0,content:","+c}}return N(e,k,n)}else if(t===void 0&&s.children.length>=0){let c=i,k=s.children[c],m;if(s.children.length===1)m={offset:s.offset+1,
length:s.length-2,content:""};else if(s.children.length-1===c){let T=s.children[c-1],O=T.offset+T.length,L=s.offset+s.length;m={offset:O,length:L-2-O,content:""}}else m={offset:k.offset,length:s.children[c+
1].offset-k.offset,content:""};return N(e,m,n)}else if(t!==void 0){let c,k=`${JSON.stringify(t)}`;if(!n.isArrayInsertion&&s.children.length>i){let m=s.children[i];c={offset:m.offset,length:m.length,content:k}}else if(s.
children.length===0||i===0)c={offset:s.offset+1,length:0,content:s.children.length===0?k:k+","};else{let m=i>s.children.length?s.children.length:i,T=s.children[m-1];c={offset:T.offset+T.length,length:0,
content:","+k}}return N(e,c,n)}else throw new Error(`Can not ${t===void 0?"remove":n.isArrayInsertion?"insert":"modify"} Array index ${g} as length is not sufficient`)}else throw new Error(`Can not ad\
d ${typeof i!="number"?"index":"property"} to parent of type ${s.type}`);else{if(t===void 0)throw new Error("Can not delete in empty document");return N(e,{offset:a?a.offset:0,length:a?a.length:0,content:JSON.
stringify(t)},n)}}function N(e,o,t){if(!t.formattingOptions)return[o];let n=J(e,o),r=o.offset,l=o.offset+o.content.length;if(o.length===0||o.content.length===0){for(;r>0&&!U(n,r-1);)r--;for(;l<n.length&&
!U(n,l);)l++}let a=z(n,{offset:r,length:l-r},{...t.formattingOptions,keepLines:!1});for(let i=a.length-1;i>=0;i--){let g=a[i];n=J(n,g),r=Math.min(r,g.offset),l=Math.max(l,g.offset+g.length),l+=g.content.
length-g.length}let s=e.length-(n.length-l)-r;return[{offset:r,length:s,content:n.substring(r,l)}]}function J(e,o){return e.substring(0,o.offset)+o.content+e.substring(o.offset+o.length)}var we=j,K;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumb\
er",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(K||(K={}));var C;(function(e){e[e.OpenBraceToken=1]="Open\
BraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToke\
n",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=
12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(C||(C={}));var Oe=Y;var ee;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=
5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.
InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEnd\
OfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(ee||(ee={}));function Ae(e){switch(e){case 1:return"\
InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExp\
ected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"\
UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}function Le(e,o,t,n){return Z(e,o,t,n)}function ve(e,o){let t=o.slice(0).sort((r,l)=>{let a=r.offset-l.offset;return a===0?r.length-l.length:a}),n=e.length;for(let r=t.length-1;r>=0;r--){let l=t[r];if(l.
offset+l.length<=n)e=J(e,l);else throw new Error("Overlapping edit");n=l.offset}return e}export{we as a,Oe as b,Ae as c,Le as d,ve as e};
