import{N as n}from"./chunk-INEHIZHY.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-L5RFZG5L.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
