import{a as o,b as p}from"./chunk-PMOZBZKZ.js";import"./chunk-66ZG5CQA.js";export{o as addPlayerAction,p as openPeople};
