import"./chunk-MC7JJKBJ.js";
