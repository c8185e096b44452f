import{k as o}from"./chunk-V7M2D5UP.js";import"./chunk-OBPAXGYY.js";export{o as mount};
