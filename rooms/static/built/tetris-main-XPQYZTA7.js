import{k as o}from"./chunk-3BFJIIYB.js";import"./chunk-QI4IXXNK.js";export{o as mount};
