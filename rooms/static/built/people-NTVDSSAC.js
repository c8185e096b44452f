import{a as o,b as p}from"./chunk-BV4DJPI5.js";import"./chunk-BCZDX3EH.js";export{o as addPlayerAction,p as openPeople};
