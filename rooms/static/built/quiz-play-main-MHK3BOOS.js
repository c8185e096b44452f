import{z as o}from"./chunk-7YFIIRZE.js";import"./chunk-MVYTWRNM.js";export{o as mount};
