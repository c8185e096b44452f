import{a as r,b as i,c as o,d as t}from"./chunk-4WT6OYPO.js";import"./chunk-QWTJ7P6R.js";import"./chunk-AUYY2J2H.js";export{t as answered,i as asking,r as ready,o as verdictOf};
