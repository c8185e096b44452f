import{y as o}from"./chunk-PEFNY2K5.js";import"./chunk-YLRBHWEM.js";export{o as mount};
