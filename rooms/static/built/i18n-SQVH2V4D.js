import{a,b,c,d,e,f,g,h,i}from"./chunk-BJ44JU6X.js";export{h as formatClock,d as formatNumber,g as formatScore,b as gettext,f as inPoints,a as interpolate,c as ngettext,i as ordinal,e as setPoint};
