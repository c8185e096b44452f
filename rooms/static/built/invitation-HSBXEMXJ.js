import{a as i,b as o}from"./chunk-GUG6CJGP.js";import"./chunk-CDVLWC6K.js";export{o as invitation,i as joinLine};
