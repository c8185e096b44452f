import{a as m}from"./chunk-KNIWRZK6.js";import"./chunk-MC7JJKBJ.js";export{m as music};
