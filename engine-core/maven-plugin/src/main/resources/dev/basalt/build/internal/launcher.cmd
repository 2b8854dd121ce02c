@echo off
rem Starts the game on the Java runtime beside this file.
"%~dp0runtime\bin\java.exe" "@%~dp0lib\jvm.flags" "-Dorg.lwjgl.librarypath=%~dp0natives" "-Dbasalt.shaders=%~dp0shaders" %BASALT_JAVA_OPTS% -jar "%~dp0lib\game.jar" %*
exit /b %ERRORLEVEL%
