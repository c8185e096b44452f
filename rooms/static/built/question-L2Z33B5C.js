import{a as r,b as i,c as o,d as t}from"./chunk-JOIBZC57.js";import"./chunk-M6EKWQDY.js";import"./chunk-VAG3XJJE.js";export{t as answered,i as asking,r as ready,o as verdictOf};
