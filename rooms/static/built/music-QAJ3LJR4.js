import{a as m}from"./chunk-HE27ZRGC.js";import"./chunk-MVYTWRNM.js";export{m as music};
