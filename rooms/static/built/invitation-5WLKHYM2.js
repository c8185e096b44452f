import{a as i,b as o}from"./chunk-PCWRYW4E.js";import"./chunk-52AIRLAZ.js";export{o as invitation,i as joinLine};
