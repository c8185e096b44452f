import{a as r,b as i,c as o,d as t}from"./chunk-FMT5SVPL.js";import"./chunk-FI5RYMKD.js";import"./chunk-XBZWLAVT.js";export{t as answered,i as asking,r as ready,o as verdictOf};
