import{a as r,b as i,c as o,d as t}from"./chunk-V27ZKDG6.js";import"./chunk-R7R3JME4.js";import"./chunk-LRBNM7XU.js";export{t as answered,i as asking,r as ready,o as verdictOf};
