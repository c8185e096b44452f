import"./chunk-BCZDX3EH.js";
