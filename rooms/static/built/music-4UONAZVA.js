import{a as m}from"./chunk-DHQQ2FJW.js";import"./chunk-CDVLWC6K.js";export{m as music};
