import{a as o,b as p}from"./chunk-ZZPAIMZR.js";import"./chunk-XBZWLAVT.js";export{o as addPlayerAction,p as openPeople};
