import{N as n}from"./chunk-6HTUBWUH.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-3LTVP3OK.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
