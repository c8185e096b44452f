addEventListener("pageshow",({persisted:e})=>e&&location.reload());
