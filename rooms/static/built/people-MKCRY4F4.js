import{a as o,b as p}from"./chunk-G2DAQ2EP.js";import"./chunk-OBPAXGYY.js";export{o as addPlayerAction,p as openPeople};
