@echo off
rem Builds what is stale, then starts Basalt's command line. See docs/command-line.md.
setlocal
set "ROOT=%~dp0"
set "ROOT=%ROOT:~0,-1%"
set "STATE=%ROOT%\.basalt"
if not exist "%STATE%" mkdir "%STATE%"

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
set "VERSION=0"
for /f tokens^=2^ delims^=.-+^" %%v in ('call "%JAVA%" -fullversion 2^>^&1 ^| findstr /c:"full version"') do set "VERSION=%%v"
if %VERSION% LSS 17 (
  >&2 echo basalt: Install JDK 17 or newer and put it on the PATH, or point JAVA_HOME at one.
  exit /b 1
)

rem These silence the warnings of new JDKs about native code, and stop or upset older ones.
set "FLAGS=-Djava.awt.headless=true"
if %VERSION% GEQ 22 set "FLAGS=%FLAGS% --enable-native-access=ALL-UNNAMED"
if %VERSION% GEQ 23 set "FLAGS=%FLAGS% --sun-misc-unsafe-memory-access=allow"

rem The physics solver's vectors.
if "%~1"=="run" set "FLAGS=%FLAGS% --add-modules=jdk.incubator.vector"
if "%~1"=="edit" set "FLAGS=%FLAGS% --add-modules=jdk.incubator.vector"
if "%~1"=="bench" set "FLAGS=%FLAGS% --add-modules=jdk.incubator.vector"

rem The arguments after the command, as they were typed.
set REST=%*
if defined REST call set REST=%%REST:*%1=%%

if "%~1"=="test" if not "%~2"=="--help" if not "%~2"=="-h" goto test
set "INSTALL="
if "%~1"=="install" set "INSTALL=yes"
if "%~1"=="new" if not "%~2"=="" set "INSTALL=yes"
if "%~2"=="--help" set "INSTALL="
if defined INSTALL (
  >&2 echo basalt: Installing the engine, with its sources and Javadoc, in the local Maven repository...
  call "%ROOT%\mvnw.cmd" -B -q -f "%ROOT%\pom.xml" -Dquick "-Dmaven.test.skip=true" -Prelease -pl "!engine-core/api,!examples,!examples/addon,!benchmarks/jme,!benchmarks/suites" install 1>&2 || exit /b 1
  if "%~1"=="install" exit /b 0
)
set "MODULE=examples"
set "SELECT=-pl examples -am"
set "MAIN=dev.basalt.cli.Main"
set ARGUMENTS=%*
if not "%~1"=="bench" goto check
set "MODULE=benchmarks\suites"
set "SELECT="
set "MAIN=dev.basalt.benchmarks.BenchCommand"
set ARGUMENTS=%REST%

:check
rem The stamp is made before a build and kept only if it succeeds. A folder's date changes when a file leaves it.
set "TARGET=%ROOT%\%MODULE%\target"
powershell -NoProfile -Command "$stamp = Get-Item -LiteralPath ($env:TARGET + '\launcher.stamp') -ErrorAction SilentlyContinue; if (-not $stamp) { exit 1 }; if (Get-ChildItem -LiteralPath $env:ROOT -Recurse | Where-Object { $_.LastWriteTime -gt $stamp.LastWriteTime -and $_.FullName.Substring($env:ROOT.Length) -match '\\src\\main|^\\assets|\\pom\.xml$' }) { exit 1 }"
if not errorlevel 1 goto start

>&2 echo basalt: Building what has changed; the first build also downloads Maven and libraries...
pushd "%ROOT%"
rem Windows lets only one process write the log, which makes it the lock as well.
set "BUILT="
(
  >"%STATE%\launcher.stamp" echo started
  call mvnw.cmd -B -q -Dquick "-Dmaven.test.skip=true" %SELECT% package dependency:build-classpath "-DincludeScope=runtime" "-Dmdep.outputFile=target/classpath.txt" && set "BUILT=yes"
) >"%STATE%\build.log" 2>&1
popd
if not defined BUILT (
  >&2 type "%STATE%\build.log"
  >&2 echo basalt: The build failed, or another one is running. Close any game started from this checkout and try again.
  exit /b 1
)
move /y "%STATE%\launcher.stamp" "%TARGET%\launcher.stamp" >nul
rem A class path can outgrow a command line, so it goes into an argument file.
powershell -NoProfile -Command "$path = $env:TARGET + '\classes;' + [IO.File]::ReadAllText($env:TARGET + '\classpath.txt'); [IO.File]::WriteAllText($env:TARGET + '\launcher.args', '-cp ' + [char]34 + $path.Replace('\', '/') + [char]34, [Text.Encoding]::Default)"

:start
"%JAVA%" %FLAGS% %BASALT_JAVA_OPTS% "-Dbasalt.root=%ROOT%" "@%TARGET%\launcher.args" %MAIN% %ARGUMENTS%
exit /b %ERRORLEVEL%

:test
cd /d "%ROOT%"
call mvnw.cmd -B --no-transfer-progress --fail-at-end clean verify %REST%
exit /b %ERRORLEVEL%
