var{timeZone:e}=Intl.DateTimeFormat().resolvedOptions();document.cookie=`zone=${e};path=/;max-age=31536000;samesite=lax`;
