import{a as o,b as p}from"./chunk-VIW3S4NG.js";import"./chunk-52AIRLAZ.js";export{o as addPlayerAction,p as openPeople};
