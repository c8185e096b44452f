import"./chunk-P6B5PVQS.js";
