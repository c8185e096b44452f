import{a as i,b as o}from"./chunk-BG4RENC4.js";import"./chunk-BCZDX3EH.js";export{o as invitation,i as joinLine};
