import{a as m}from"./chunk-GTCFYRQT.js";import"./chunk-INEHIZHY.js";export{m as music};
