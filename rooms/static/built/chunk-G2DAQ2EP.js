var o=[];function e(n){o.push(n)}async function a(n){let{openPanel:t}=await import("./panel-WZU4U5CH.js");t({room:n,gameActions:o})}export{e as a,a as b};
