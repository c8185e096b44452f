import{D as n}from"./chunk-BCZDX3EH.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-7JDYUXL3.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
