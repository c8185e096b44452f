import{M as n}from"./chunk-MC7JJKBJ.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-26J5CXA2.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
