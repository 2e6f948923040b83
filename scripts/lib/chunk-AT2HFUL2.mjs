import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var a={demo:{usage:"",about:"Show a real before and after",isSlash:!0,load:()=>import("./demo-2JNHHADF.mjs")},doctor:{usage:"[--probe]",about:"Check the install and show recent faults",isSlash:!0,
load:()=>import("./doctor-4DFWGOC6.mjs")},off:{usage:"",about:"Stop changing anything, from the next call",isSlash:!0,load:async()=>(await import("./switch-YUA6GDA5.mjs")).off},on:{usage:"",about:"\
Start again",isSlash:!0,load:async()=>(await import("./switch-YUA6GDA5.mjs")).on},config:{usage:"[KEY [VALUE]] [--unset]",about:"Show or change settings",isSlash:!0,load:()=>import("./config-LVB73NDJ.mjs")},
stats:{usage:"[--since WHEN] [--json]",about:"Show what shunt saved, net of what it cost",isSlash:!0,load:()=>import("./stats-26GBEZXI.mjs")},explain:{usage:"[--last N] [--json]",about:"Show the \
latest decisions and their reasons",isSlash:!0,load:()=>import("./explain-6LV2PKVW.mjs")},replay:{usage:"[PATH...] [--mode condense|redirect] [--shed ask|cold|pays|off] [--json]",about:"Price recor\
ded transcripts with and without shunt",load:()=>import("./replay-MB3U4KX5.mjs")},shed:{usage:"[--dry-run]",about:"Shed stale output now (as /shunt shed)",isSlash:!0,load:()=>import("./shed-JBSMPYOR.mjs")},
map:{usage:"FILE...",about:"Print the view that the model would get",load:()=>import("./map-W35G3O3C.mjs")},cat:{usage:"PATH [START-END]",about:"Print exact lines, never condensed",load:()=>import("./cat-TROJWTJK.mjs")},
run:{usage:"-- COMMAND...",about:"Run a command, keep its log and print a view",load:()=>import("./run-2YP2PLW6.mjs")},read:{usage:"--question Q --paths FILE... [--json]",about:"Have the worker\
 answer from files",load:()=>import("./read-KFB7TJHU.mjs")},write:{usage:"--spec S --reference FILE... [--context FILE...] [--target FILE] [--force] [--json]",about:"Have the worker write boiler\
plate",load:()=>import("./write-ASNZOJKT.mjs")},purge:{usage:"[--force]",about:"Remove kept originals, logs and cached answers",isSlash:!0,load:()=>import("./purge-Q4XBQKRU.mjs")},install:{usage:"\
[--user] [--host claude|codex] [--command PATH]",about:"Add the hooks, skills and agent without the marketplace",load:()=>import("./install-TIGNFYJT.mjs")},uninstall:{usage:"[--user] [--host claude\
|codex]",about:"Remove what install added",load:()=>import("./uninstall-FRHTUORD.mjs")},help:{usage:"[COMMAND]",about:"Show this, or how to use a command",isSlash:!0,load:()=>import("./help-TWH7XKVY.mjs")}};export{a};
