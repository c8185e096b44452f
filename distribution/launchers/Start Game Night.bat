@echo off
setlocal
title Game Night
rem Paths stay quoted and out of (blocks): a second download is in "GameNight-windows (1)".
if not exist "%~dp0program\python.exe" goto not_extracted

echo Starting Game Night. The first time can take a minute.
call "%~dp0program\gamenight.bat" serve --open %*
if %errorlevel% equ 0 exit /b 0
echo.
echo Game Night has stopped, for the reason above. Your quizzes and games are kept.
pause
exit /b 1

:not_extracted
echo Game Night cannot start from inside its zip file.
echo.
echo   1. Close this window.
echo   2. Right-click the zip file and choose "Extract All".
echo   3. In the new folder, double-click "Start Game Night".
echo.
pause
exit /b 1
