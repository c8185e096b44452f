import"./chunk-C2PJCZUF.js";
