import{la as o}from"./chunk-E55HGET7.js";import"./chunk-QI4IXXNK.js";export{o as mount};
