import{a as i,b as o}from"./chunk-YAHGT67H.js";import"./chunk-AUYY2J2H.js";export{o as invitation,i as joinLine};
