import{M as n}from"./chunk-SD7JQR33.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-I7XOD4R4.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
