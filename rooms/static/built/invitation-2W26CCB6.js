import{a as i,b as o}from"./chunk-EIG7RREF.js";import"./chunk-QI4IXXNK.js";export{o as invitation,i as joinLine};
