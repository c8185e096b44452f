import"./chunk-AUYY2J2H.js";
