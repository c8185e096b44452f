import{b as o}from"./chunk-M7YSPLLD.js";import"./chunk-OBPAXGYY.js";export{o as mount};
