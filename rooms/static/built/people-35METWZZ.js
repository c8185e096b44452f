import{a as o,b as p}from"./chunk-SMIPXLN7.js";import"./chunk-QSEDDIJH.js";export{o as addPlayerAction,p as openPeople};
