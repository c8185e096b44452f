import{la as o}from"./chunk-WM5QK2RX.js";import"./chunk-QI4IXXNK.js";export{o as mount};
