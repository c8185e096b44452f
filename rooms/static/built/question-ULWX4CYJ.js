import{a as r,b as i,c as o,d as t}from"./chunk-73IRFLFR.js";import"./chunk-JR4QYKWT.js";import"./chunk-QSEDDIJH.js";export{t as answered,i as asking,r as ready,o as verdictOf};
