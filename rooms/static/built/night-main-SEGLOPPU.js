import{b as o}from"./chunk-ODEGP3P6.js";import"./chunk-C2PJCZUF.js";export{o as mount};
