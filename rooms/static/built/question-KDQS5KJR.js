import{a as r,b as i,c as o,d as t}from"./chunk-AKKL6WGD.js";import"./chunk-3IERHC4J.js";import"./chunk-WAGXWGRU.js";export{t as answered,i as asking,r as ready,o as verdictOf};
