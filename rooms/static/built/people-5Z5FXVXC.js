import{a as o,b as p}from"./chunk-EID7S3NA.js";import"./chunk-WAGXWGRU.js";export{o as addPlayerAction,p as openPeople};
