import{a as r}from"./chunk-YZ2P3CSZ.js";import"./chunk-LXVPZ4K4.js";import"./chunk-3T7TFI3A.js";import"./chunk-OBPAXGYY.js";export{r as start};
