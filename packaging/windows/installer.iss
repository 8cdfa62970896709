; For Inno Setup 6. build.py defines Version and Work.
[Setup]
AppId=Criptofolio
AppName=Criptofolio
AppVersion={#Version}
DefaultDirName={autopf}\Criptofolio
PrivilegesRequired=lowest
ArchitecturesInstallIn64BitMode=x64compatible
DisableProgramGroupPage=yes
OutputBaseFilename=criptofolio-{#Version}-windows-setup
SetupIconFile={#Work}\criptofolio.ico
UninstallDisplayIcon={app}\Criptofolio Desktop.exe
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "es"; MessagesFile: "compiler:Languages\Spanish.isl"

[InstallDelete]
; An older version's libraries must not be loaded by this one. The user's data is elsewhere.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Work}\bundle\criptofolio\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Criptofolio"; Filename: "{app}\Criptofolio Desktop.exe"

[Run]
Filename: "{app}\Criptofolio Desktop.exe"; Description: "{cm:LaunchProgram,Criptofolio}"; Flags: nowait postinstall skipifsilent
