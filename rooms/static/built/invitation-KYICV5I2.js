import{a as i,b as o}from"./chunk-RCHBJYSI.js";import"./chunk-QSEDDIJH.js";export{o as invitation,i as joinLine};
