@echo off
rem Runs the app's own binary as Node, so the command line needs nothing else installed.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0Holdout.exe" "%~dp0resources\app.asar\dist\node\cli.js" %*
exit /b %errorlevel%
