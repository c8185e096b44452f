import{k as o}from"./chunk-LZ5AHTO4.js";import"./chunk-P6B5PVQS.js";export{o as mount};
