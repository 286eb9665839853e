@echo off
rem Runs `trihop test` on the files dropped here, and keeps the report on the screen.
rem One source file is watched.
setlocal DisableDelayedExpansion
if not exist "%~dp0trihop.exe" goto usage
if "%~1"=="" goto usage
set files=%*
set "leave=exit /b"
set "ending="
if "%~2"=="" set "ending=%~x1"

rem Explorer quotes a path only if it has a space, so cmd splits C:\Q&A\sol.cpp into two commands.
rem Take the path from cmd's own command line, and end cmd before it runs the second half.
if not defined cmdcmdline goto run
set "line=%cmdcmdline:"=%"
set "dropped=%line:*test.bat =%"
if "%dropped%"=="%line%" goto run
if exist "%dropped%" set files="%dropped%"
if exist "%dropped%" for %%F in ("%dropped%") do set "ending=%%~xF"
set "leave=exit"

:run
set "watch="
for %%E in (.cpp .cc .cxx .c++ .c .py .java .pas .pp .rs) do if /i "%ending%"=="%%E" set "watch=--watch"
"%~dp0trihop.exe" test %watch% %files%
set status=%errorlevel%
rem A student who has left --watch has read the report already, unless it was an error.
if "%status%"=="2" set "watch="
if not defined watch pause
%leave% %status%

:usage
chcp 65001 > nul
echo Unpack the whole zip, then drop your sol.cpp or sol.exe on test.bat
echo 请先解压整个压缩包，再把你的 sol.cpp 或 sol.exe 拖放到 test.bat
pause
exit /b 2
