setTimeout(()=>location.reload(),5e3);
