import{a as o,b as p}from"./chunk-GRS62WVI.js";import"./chunk-P6B5PVQS.js";export{o as addPlayerAction,p as openPeople};
