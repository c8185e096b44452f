import"./chunk-CDVLWC6K.js";
