import{a as m}from"./chunk-LXBUB6D5.js";import"./chunk-C2PJCZUF.js";export{m as music};
