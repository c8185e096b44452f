import{a as o,b as p}from"./chunk-HBY2YFM4.js";import"./chunk-YLRBHWEM.js";export{o as addPlayerAction,p as openPeople};
