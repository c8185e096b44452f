import{D as n}from"./chunk-WAGXWGRU.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-WYYYXT5L.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
