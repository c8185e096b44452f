import{z as n}from"./chunk-MVYTWRNM.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-QX2RTJ45.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
