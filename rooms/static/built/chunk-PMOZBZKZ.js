import{N as n}from"./chunk-66ZG5CQA.js";var t=[];function i(o){t.push(o)}async function p(o){let{openPanel:a}=await import("./panel-JSKQAVGZ.js");n()||a({room:o,gameActions:t})}export{i as a,p as b};
