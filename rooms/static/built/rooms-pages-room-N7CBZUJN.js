import"./chunk-OBPAXGYY.js";
