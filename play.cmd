@echo off
rem Double-click this to play on Windows. It does what ./play does, and takes the same flags.
setlocal
chcp 65001 >nul
rem The installer puts the launcher on the path, but not Python. The Store does the opposite.
set TIA_PYTHON=py -3
call %TIA_PYTHON% -c "" >nul 2>nul
if errorlevel 1 set TIA_PYTHON=python
call %TIA_PYTHON% -c "" >nul 2>nul
if errorlevel 1 goto missing
call %TIA_PYTHON% "%~dp0play" %*
set TIA_STATUS=%errorlevel%
if %TIA_STATUS%==0 exit /b 0
pause
exit /b %TIA_STATUS%

:missing
echo Tía needs Python 3.11 or later. Get it from https://www.python.org/downloads/ and try again.
echo Tía þarf Python 3.11 eða nýrra. Sæktu það á https://www.python.org/downloads/ og reyndu aftur.
pause
exit /b 1
