import"./chunk-66ZG5CQA.js";
