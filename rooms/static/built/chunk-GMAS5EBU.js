import{I as n}from"./chunk-LRBNM7XU.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-Y62YZHWY.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
