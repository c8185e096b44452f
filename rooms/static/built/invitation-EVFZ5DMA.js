import{a as i,b as o}from"./chunk-2LS4K2CE.js";import"./chunk-MC7JJKBJ.js";export{o as invitation,i as joinLine};
