import{k as o}from"./chunk-QNFRUNAJ.js";import"./chunk-52AIRLAZ.js";export{o as mount};
