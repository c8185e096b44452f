import{a as r,b as i,c as o,d as t}from"./chunk-662INU2W.js";import"./chunk-YW2LTGKE.js";import"./chunk-INEHIZHY.js";export{t as answered,i as asking,r as ready,o as verdictOf};
