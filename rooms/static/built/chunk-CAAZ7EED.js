import{D as n}from"./chunk-CDVLWC6K.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-MY356J3Y.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
