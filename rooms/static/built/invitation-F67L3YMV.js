import{a as i,b as o}from"./chunk-PCQVUZNP.js";import"./chunk-VAG3XJJE.js";export{o as invitation,i as joinLine};
