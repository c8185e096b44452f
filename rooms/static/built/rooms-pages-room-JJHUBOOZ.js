import"./chunk-52AIRLAZ.js";
