import{a as m}from"./chunk-QED2KM24.js";import"./chunk-52AIRLAZ.js";export{m as music};
