import"./chunk-WAGXWGRU.js";
