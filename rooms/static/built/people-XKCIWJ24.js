import{a as o,b as p}from"./chunk-WXBFQ72V.js";import"./chunk-INEHIZHY.js";export{o as addPlayerAction,p as openPeople};
