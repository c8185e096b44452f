import{a as m}from"./chunk-6H64OM4H.js";import"./chunk-QSEDDIJH.js";export{m as music};
