import{a as r}from"./chunk-QC5UNRUN.js";import"./chunk-M5P6NMRK.js";import"./chunk-GSZP6DE2.js";import"./chunk-P6B5PVQS.js";export{r as start};
