import"./chunk-6HTUBWUH.js";
