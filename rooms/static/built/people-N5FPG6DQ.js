import{a as o,b as p}from"./chunk-4ZFBAGIY.js";import"./chunk-6HTUBWUH.js";export{o as addPlayerAction,p as openPeople};
