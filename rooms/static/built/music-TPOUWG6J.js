import{a as m}from"./chunk-6ZYVZ4JV.js";import"./chunk-66ZG5CQA.js";export{m as music};
