import{a as i,b as o}from"./chunk-PD4YPLGT.js";import"./chunk-6HTUBWUH.js";export{o as invitation,i as joinLine};
