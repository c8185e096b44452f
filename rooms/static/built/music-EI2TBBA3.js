import{a as m}from"./chunk-DJDNBEWX.js";import"./chunk-SD7JQR33.js";export{m as music};
