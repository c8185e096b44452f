import"./chunk-EU22RWW5.js";
