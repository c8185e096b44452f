import{a as m}from"./chunk-ZIWZZWU6.js";import"./chunk-LRBNM7XU.js";export{m as music};
