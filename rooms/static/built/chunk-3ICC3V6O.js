import{D as n}from"./chunk-AUYY2J2H.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-UVKXYMJ7.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
