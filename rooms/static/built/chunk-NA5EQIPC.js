import{N as n}from"./chunk-4HZ3BX7D.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-OGMI4KS4.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
