import{a as m}from"./chunk-62L5BC6E.js";import"./chunk-WAGXWGRU.js";export{m as music};
