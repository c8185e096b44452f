import{a as o,b as p}from"./chunk-CAAZ7EED.js";import"./chunk-CDVLWC6K.js";export{o as addPlayerAction,p as openPeople};
