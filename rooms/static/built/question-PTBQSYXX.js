import{a as r,b as i,c as o,d as t}from"./chunk-OTQFBLPU.js";import"./chunk-23IGQM6K.js";import"./chunk-CDVLWC6K.js";export{t as answered,i as asking,r as ready,o as verdictOf};
