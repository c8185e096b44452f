import{z as n}from"./chunk-YLRBHWEM.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-UBJRALS3.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
