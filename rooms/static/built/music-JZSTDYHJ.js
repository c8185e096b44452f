import{a as m}from"./chunk-T4EIOBCV.js";import"./chunk-4HZ3BX7D.js";export{m as music};
