import{b as o}from"./chunk-P5KP2D6J.js";import"./chunk-P6B5PVQS.js";export{o as mount};
