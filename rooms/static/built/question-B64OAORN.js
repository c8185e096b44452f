import{a as r,b as i,c as o,d as t}from"./chunk-3G4XILLA.js";import"./chunk-W7GRSRK4.js";import"./chunk-6HTUBWUH.js";export{t as answered,i as asking,r as ready,o as verdictOf};
