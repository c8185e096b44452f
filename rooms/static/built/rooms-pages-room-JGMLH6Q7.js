import"./chunk-SD7JQR33.js";
