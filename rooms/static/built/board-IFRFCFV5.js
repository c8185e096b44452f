import{a as r}from"./chunk-NCFBG2NM.js";import"./chunk-PEFNY2K5.js";import"./chunk-LUWFY73F.js";import"./chunk-YLRBHWEM.js";export{r as start};
