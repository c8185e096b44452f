import{J as n}from"./chunk-QSEDDIJH.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-YKJ7AEWK.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
