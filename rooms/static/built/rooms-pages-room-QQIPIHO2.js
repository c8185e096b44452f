import"./chunk-YLRBHWEM.js";
