import{a as r,b as i,c as o,d as t}from"./chunk-ZCM6KYVD.js";import"./chunk-H43HP3JP.js";import"./chunk-SD7JQR33.js";export{t as answered,i as asking,r as ready,o as verdictOf};
