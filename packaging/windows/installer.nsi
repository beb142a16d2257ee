; Installs for one user, with no administrator. package.cmake runs this in the folder that it has filled.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Hexmuster"
BrandingText "Hexmuster ${VERSION}"
OutFile "..\Hexmuster-${VERSION}-setup.exe"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hexmuster"
InstallDir "$LOCALAPPDATA\Programs\Hexmuster"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\hexmuster.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French

!macro Text id english german french
    LangString ${id} ${LANG_ENGLISH} "${english}"
    LangString ${id} ${LANG_GERMAN} "${german}"
    LangString ${id} ${LANG_FRENCH} "${french}"
!macroend
!insertmacro Text muster "Hexmuster scenario" "Hexmuster-Szenario" "Scénario Hexmuster"
!insertmacro Text battle "Hexmuster battle" "Hexmuster-Schlacht" "Bataille Hexmuster"
!insertmacro Text turn "Hexmuster turn file" "Hexmuster-Zugdatei" "Fichier de tour Hexmuster"
!insertmacro Text running "Hexmuster is running. Save your work and close it first." \
    "Hexmuster läuft. Speichern Sie Ihre Arbeit und beenden Sie es zuerst." \
    "Hexmuster est ouvert. Enregistrez votre travail et fermez-le d’abord."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Hexmuster"
VIAddVersionKey /LANG=0 FileDescription "Hexmuster Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Hexmuster contributors, MIT licence"

; A running program cannot be replaced or removed, and the job would be left half done.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\hexmuster.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\hexmuster.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro Associate suffix
    WriteRegStr HKCU "Software\Classes\.${suffix}" "" "Hexmuster.${suffix}"
    WriteRegStr HKCU "Software\Classes\Hexmuster.${suffix}" "" "$(${suffix})"
    WriteRegStr HKCU "Software\Classes\Hexmuster.${suffix}\DefaultIcon" "" '"$INSTDIR\hexmuster.exe",0'
    WriteRegStr HKCU "Software\Classes\Hexmuster.${suffix}\shell\open\command" "" '"$INSTDIR\hexmuster.exe" "%1"'
!macroend

!macro Dissociate suffix
    DeleteRegKey HKCU "Software\Classes\Hexmuster.${suffix}"
    ReadRegStr $0 HKCU "Software\Classes\.${suffix}" ""
    ${If} $0 == "Hexmuster.${suffix}"
        DeleteRegValue HKCU "Software\Classes\.${suffix}" ""
        DeleteRegKey /ifempty HKCU "Software\Classes\.${suffix}"
    ${EndIf}
!macroend

!macro ForEachType action
    !insertmacro ${action} muster
    !insertmacro ${action} battle
    !insertmacro ${action} turn
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; The file types have changed.
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "Hexmuster-${VERSION}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The shortcut starts where a user keeps his work, which is where file dialogs then open.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Hexmuster.lnk" "$INSTDIR\hexmuster.exe"
    !insertmacro ForEachType Associate
    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Hexmuster"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\hexmuster.exe"
    WriteRegStr HKCU "${ENTRY}" "Publisher" "The Hexmuster project"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

; Scenarios, settings, a user's own rules and recovery copies all stay.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include removal.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Hexmuster.lnk"
    !insertmacro ForEachType Dissociate
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
