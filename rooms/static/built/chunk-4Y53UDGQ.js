import{N as n}from"./chunk-VAG3XJJE.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-UQCIICNV.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
