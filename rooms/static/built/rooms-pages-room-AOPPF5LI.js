import"./chunk-4HZ3BX7D.js";
