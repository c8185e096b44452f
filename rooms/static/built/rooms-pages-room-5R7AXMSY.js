import"./chunk-QI4IXXNK.js";
