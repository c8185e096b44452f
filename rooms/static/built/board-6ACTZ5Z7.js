import{a as r}from"./chunk-T3BZAMUV.js";import"./chunk-RGOZIZQD.js";import"./chunk-LXBUB6D5.js";import"./chunk-C2PJCZUF.js";export{r as start};
