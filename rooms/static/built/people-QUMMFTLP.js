import{a as o,b as p}from"./chunk-4Y53UDGQ.js";import"./chunk-VAG3XJJE.js";export{o as addPlayerAction,p as openPeople};
