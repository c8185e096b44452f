import{y as a}from"./chunk-GBD7VXAZ.js";import"./chunk-EU22RWW5.js";export{a as mount};
