import{b as o}from"./chunk-NTF4MPIY.js";import"./chunk-52AIRLAZ.js";export{o as mount};
