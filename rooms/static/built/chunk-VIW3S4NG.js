import{D as n}from"./chunk-52AIRLAZ.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-4YGOJJNH.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
