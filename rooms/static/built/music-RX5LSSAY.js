import{a as m}from"./chunk-GSZP6DE2.js";import"./chunk-P6B5PVQS.js";export{m as music};
