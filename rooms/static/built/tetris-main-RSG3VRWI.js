import{k as o}from"./chunk-2R5KZ2FB.js";import"./chunk-BCZDX3EH.js";export{o as mount};
