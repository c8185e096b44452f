import{a as o,b as p}from"./chunk-532NLYP3.js";import"./chunk-C2PJCZUF.js";export{o as addPlayerAction,p as openPeople};
