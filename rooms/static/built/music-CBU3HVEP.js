import{a as m}from"./chunk-6TBGRHMF.js";import"./chunk-QI4IXXNK.js";export{m as music};
