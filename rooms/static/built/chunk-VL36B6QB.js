import{D as n}from"./chunk-QI4IXXNK.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-NMOL65LY.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
