import{a as i,b as o}from"./chunk-WBFVFOJF.js";import"./chunk-LRBNM7XU.js";export{o as invitation,i as joinLine};
