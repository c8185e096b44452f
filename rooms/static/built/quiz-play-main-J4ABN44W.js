import{ka as o}from"./chunk-DHY6BFZW.js";import"./chunk-52AIRLAZ.js";export{o as mount};
