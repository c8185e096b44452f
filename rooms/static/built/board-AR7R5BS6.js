import{a}from"./chunk-HL5HNBCC.js";import"./chunk-CQRVXHSW.js";import"./chunk-3JDP6IKG.js";import"./chunk-EU22RWW5.js";export{a as start};
