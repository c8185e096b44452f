import{a,b}from"./chunk-YO3FK3A5.js";import"./chunk-EU22RWW5.js";export{a as addPlayerAction,b as openPeople};
