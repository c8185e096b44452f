import{a as i,b as o}from"./chunk-5W3ZDE6K.js";import"./chunk-SD7JQR33.js";export{o as invitation,i as joinLine};
