import{a as r}from"./chunk-L4SG36XH.js";import"./chunk-7YFIIRZE.js";import"./chunk-HE27ZRGC.js";import"./chunk-MVYTWRNM.js";export{r as start};
