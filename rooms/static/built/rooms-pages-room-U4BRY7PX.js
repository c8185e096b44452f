import"./chunk-QSEDDIJH.js";
