import{a as m}from"./chunk-NQW2G36M.js";import"./chunk-VAG3XJJE.js";export{m as music};
