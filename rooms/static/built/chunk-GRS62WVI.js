import{z as n}from"./chunk-P6B5PVQS.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-A4MQM2SL.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
