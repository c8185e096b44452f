import{y as o}from"./chunk-LXVPZ4K4.js";import"./chunk-OBPAXGYY.js";export{o as mount};
