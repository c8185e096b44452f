import{a as o,b as p}from"./chunk-NA5EQIPC.js";import"./chunk-4HZ3BX7D.js";export{o as addPlayerAction,p as openPeople};
