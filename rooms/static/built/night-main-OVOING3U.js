import{b as o}from"./chunk-MUBIRYMS.js";import"./chunk-QI4IXXNK.js";export{o as mount};
