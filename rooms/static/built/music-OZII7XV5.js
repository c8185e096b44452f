import{a as m}from"./chunk-FEO6YF5A.js";import"./chunk-BCZDX3EH.js";export{m as music};
