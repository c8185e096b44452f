import{b as a}from"./chunk-FLVVTAWC.js";import"./chunk-GBD7VXAZ.js";import"./chunk-EU22RWW5.js";export{a as bracket};
