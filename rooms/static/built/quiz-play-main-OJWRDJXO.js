import{ka as o}from"./chunk-PSV3CGHI.js";import"./chunk-BCZDX3EH.js";export{o as mount};
