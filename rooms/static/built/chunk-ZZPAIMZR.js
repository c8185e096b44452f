import{M as n}from"./chunk-XBZWLAVT.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-U5NH3KIR.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
