import{a as i,b as o}from"./chunk-CADZ7FRR.js";import"./chunk-66ZG5CQA.js";export{o as invitation,i as joinLine};
