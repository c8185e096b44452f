import{a as o,b as p}from"./chunk-BNUA4K6Y.js";import"./chunk-MC7JJKBJ.js";export{o as addPlayerAction,p as openPeople};
