import"./chunk-MVYTWRNM.js";
