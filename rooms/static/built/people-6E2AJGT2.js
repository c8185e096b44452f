import{a as o,b as p}from"./chunk-VL36B6QB.js";import"./chunk-QI4IXXNK.js";export{o as addPlayerAction,p as openPeople};
