import"./chunk-INEHIZHY.js";
