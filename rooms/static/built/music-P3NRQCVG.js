import{a as m}from"./chunk-M7ZCYV5Q.js";import"./chunk-6HTUBWUH.js";export{m as music};
