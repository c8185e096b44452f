import{b as o}from"./chunk-RWJOUHB4.js";import"./chunk-YLRBHWEM.js";export{o as mount};
