import{z as o}from"./chunk-M5P6NMRK.js";import"./chunk-P6B5PVQS.js";export{o as mount};
