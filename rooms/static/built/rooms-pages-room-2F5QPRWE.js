import"./chunk-XBZWLAVT.js";
