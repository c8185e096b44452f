import"./chunk-LRBNM7XU.js";
