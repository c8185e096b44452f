import{z as n}from"./chunk-C2PJCZUF.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-6OQGEB5U.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
