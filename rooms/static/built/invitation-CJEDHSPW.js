import{a as i,b as o}from"./chunk-IF4A2DYW.js";import"./chunk-WAGXWGRU.js";export{o as invitation,i as joinLine};
