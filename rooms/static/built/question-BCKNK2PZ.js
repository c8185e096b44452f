import{a as r,b as i,c as o,d as t}from"./chunk-TMBRIRX7.js";import"./chunk-ZCU6TAWJ.js";import"./chunk-4HZ3BX7D.js";export{t as answered,i as asking,r as ready,o as verdictOf};
