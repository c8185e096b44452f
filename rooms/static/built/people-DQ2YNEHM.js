import{a as o,b as p}from"./chunk-3ICC3V6O.js";import"./chunk-AUYY2J2H.js";export{o as addPlayerAction,p as openPeople};
