import{a as m}from"./chunk-6SO7WEVF.js";import"./chunk-XBZWLAVT.js";export{m as music};
