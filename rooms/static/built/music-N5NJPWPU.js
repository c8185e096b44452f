import{a}from"./chunk-CQRVXHSW.js";import"./chunk-EU22RWW5.js";export{a as music};
