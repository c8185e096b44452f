import{a as m}from"./chunk-LUWFY73F.js";import"./chunk-YLRBHWEM.js";export{m as music};
