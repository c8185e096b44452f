import{a as i,b as o}from"./chunk-U5HWLTKK.js";import"./chunk-XBZWLAVT.js";export{o as invitation,i as joinLine};
