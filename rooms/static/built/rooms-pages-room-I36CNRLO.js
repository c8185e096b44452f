import"./chunk-VAG3XJJE.js";
