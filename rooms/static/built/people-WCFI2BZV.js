import{a as o,b as p}from"./chunk-GMAS5EBU.js";import"./chunk-LRBNM7XU.js";export{o as addPlayerAction,p as openPeople};
