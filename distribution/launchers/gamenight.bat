@echo off
setlocal
set "GAMENIGHT_COMMAND=.\program\gamenight"
set "DJANGO_SETTINGS_MODULE=config.settings"
rem On a laptop, these belong to some other project.
set "DATABASE_URL="
set "REDIS_URL="
"%~dp0python.exe" -I -X utf8 -m django %*
exit /b %errorlevel%
