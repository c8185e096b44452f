import{a as o,b as p}from"./chunk-7URJNTHE.js";import"./chunk-SD7JQR33.js";export{o as addPlayerAction,p as openPeople};
