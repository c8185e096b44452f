import{k as o}from"./chunk-ZDYXMDZQ.js";import"./chunk-C2PJCZUF.js";export{o as mount};
