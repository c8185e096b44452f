import{k as o}from"./chunk-LOVRVZJW.js";import"./chunk-MVYTWRNM.js";export{o as mount};
