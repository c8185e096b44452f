import{b as o}from"./chunk-SWQHP7RZ.js";import"./chunk-BCZDX3EH.js";export{o as mount};
