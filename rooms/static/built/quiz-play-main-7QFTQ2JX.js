import{J as o}from"./chunk-RGOZIZQD.js";import"./chunk-C2PJCZUF.js";export{o as mount};
