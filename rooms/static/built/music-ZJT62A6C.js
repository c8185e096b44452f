import{a as m}from"./chunk-5WHSJAA2.js";import"./chunk-AUYY2J2H.js";export{m as music};
