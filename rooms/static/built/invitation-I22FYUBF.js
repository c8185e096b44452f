import{a as i,b as o}from"./chunk-K2DCHR2D.js";import"./chunk-INEHIZHY.js";export{o as invitation,i as joinLine};
