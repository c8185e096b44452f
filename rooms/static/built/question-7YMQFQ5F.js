import{a as r,b as i,c as o,d as t}from"./chunk-HLMLMPJT.js";import"./chunk-3Y6FQ3MY.js";import"./chunk-66ZG5CQA.js";export{t as answered,i as asking,r as ready,o as verdictOf};
