import{ka as o}from"./chunk-OPYWK4LY.js";import"./chunk-BCZDX3EH.js";export{o as mount};
