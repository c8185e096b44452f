import{b as o}from"./chunk-SK6NX7AA.js";import"./chunk-MVYTWRNM.js";export{o as mount};
