import{k as o}from"./chunk-RMGLHZ4S.js";import"./chunk-YLRBHWEM.js";export{o as mount};
