@echo off
rem Glyphweft's command line. Try: gw play adventure
setlocal
set "checkout=%~dp0"
set "checkout=%checkout:~0,-1%"
set "out=%checkout%\tools\cli\target\quick"
set "jdk="
call :consider "%JAVA_HOME%"
for %%j in (javac.exe) do if not "%%~$PATH:j"=="" call :consider "%%~dp$PATH:j.."
for /d %%v in ("%ProgramFiles%\*") do for /d %%j in ("%%~v\*jdk*" "%%~v\zulu*") do call :consider "%%~j"
for /d %%j in ("%USERPROFILE%\.jdks\*" "%USERPROFILE%\.gradle\jdks\*") do call :consider "%%~j"
if not defined jdk (
  echo gw: no JDK 25 or later was found. Install one, or set JAVA_HOME to its folder. 1>&2
  exit /b 1
)

if not exist "%out%\built" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath ($env:out + '\built')).LastWriteTime; Set-Location -LiteralPath $env:checkout; exit @(Get-Item pom.xml, engine/pom.xml, platforms/*/pom.xml, extensions/*/pom.xml, tools/*/pom.xml | ForEach-Object { $_; Get-ChildItem -LiteralPath ($_.DirectoryName + '\src\main') -Recurse -ErrorAction Ignore } | Where-Object LastWriteTime -gt $built).Count"
if not errorlevel 1 goto run

:build
where /q mvn || (
  echo gw: Maven was not found. Install it, so that mvn is on the PATH. 1>&2
  exit /b 1
)
echo Building Glyphweft... 1>&2
if exist "%out%\built" del "%out%\built"
if exist "%out%\lib" rmdir /s /q "%out%\lib"
set "JAVA_HOME=%jdk%"
call mvn --batch-mode --quiet -Dquick -f "%checkout%\pom.xml" install -pl "tools/cli,tools/game-parent" -am 1>&2 || exit /b 1
type nul >"%out%\built"

:run
"%jdk%\bin\java" "@%checkout%\tools\jvm.options" "-Dglyphweft.home=%checkout%" -cp "%out%\glyphweft-cli.jar;%out%\lib\*" dev.glyphweft.cli.Gw %*
exit /b %errorlevel%

:consider
if defined jdk exit /b
if not exist "%~1\bin\javac.exe" exit /b
findstr /r /c:"^JAVA_VERSION=.2[5-9]" /c:"^JAVA_VERSION=.[3-9][0-9]" "%~1\release" >nul 2>&1 && set "jdk=%~1"
exit /b
