import{w as a}from"./chunk-3JDP6IKG.js";import"./chunk-EU22RWW5.js";export{a as mount};
