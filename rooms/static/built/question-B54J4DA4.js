import{a as r,b as i,c as o,d as t}from"./chunk-KP4SMZBX.js";import"./chunk-VAENIPOS.js";import"./chunk-MC7JJKBJ.js";export{t as answered,i as asking,r as ready,o as verdictOf};
