import{a as m}from"./chunk-3T7TFI3A.js";import"./chunk-OBPAXGYY.js";export{m as music};
