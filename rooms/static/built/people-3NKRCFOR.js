import{a as o,b as p}from"./chunk-ORNSEMC4.js";import"./chunk-MVYTWRNM.js";export{o as addPlayerAction,p as openPeople};
