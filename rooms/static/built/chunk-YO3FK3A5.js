var n=[];function e(o){n.push(o)}async function p(o){let{peoplePanel:t}=await import("./panel-ENQDW6PA.js");t(o,n)}export{e as a,p as b};
