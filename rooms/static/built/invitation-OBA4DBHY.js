import{a as i,b as o}from"./chunk-635OQSLA.js";import"./chunk-4HZ3BX7D.js";export{o as invitation,i as joinLine};
