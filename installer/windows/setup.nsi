; Installs for one user, with no administrator's rights. nsis.sh gives FOLDER, VERSION, OUTPUT,
; TARGET and COMPRESSOR. Nothing here touches the games, in %LOCALAPPDATA%\kitchen-table.

Target ${TARGET}
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "Kitchen Table"
!define MAKER "The Kitchen Table developers"
!define GAME "$INSTDIR\Kitchen Table.exe"
!define COMMANDS "$INSTDIR\kitchen-table.exe"
!define FILES "$INSTDIR\kitchen-table-files"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\KitchenTable"
!define SUFFIX "Software\Classes\.ktgame"
!define TYPE_NAME "KitchenTable.Game"
!define TYPE "Software\Classes\${TYPE_NAME}"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${FOLDER}\icon.ico"
!define MUI_UNICON "${FOLDER}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${FOLDER}\side.bmp"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "${NAME}"
!define MUI_LANGDLL_INFO "Language · Język · Ngôn ngữ"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${ENTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME SetupLanguage
!define MUI_FINISHPAGE_RUN "${GAME}"

!define MUI_DIRECTORYPAGE_TEXT_TOP "$(WhereTo)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include texts.nsh
!insertmacro MUI_RESERVEFILE_LANGDLL

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 CompanyName "${MAKER}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "© ${MAKER}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; A program that is running can't be opened for writing. Without this wait, half of its files
; would be removed from under it.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; By name, because the chosen folder may hold other things too.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${GAME}"
    !insertmacro WaitUntilClosed "${COMMANDS}"
    RMDir /r "${FILES}"
    Delete "${GAME}"
    Delete "${COMMANDS}"
    Delete "$INSTDIR\Licences.txt"
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
    ; Not in .onInit, where the texts are not yet in the chosen language.
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        SetErrorLevel 2
        Quit
    ${EndIf}
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\frozen\kitchen-table\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GAME}"

    WriteRegStr HKCU "${SUFFIX}" "" "${TYPE_NAME}"
    WriteRegStr HKCU "${TYPE}" "" "$(SavedGame)"
    WriteRegStr HKCU "${TYPE}\DefaultIcon" "" '"${GAME}",0'
    WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"${GAME}" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${ENTRY}" Publisher "${MAKER}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"

    ReadRegStr $0 HKCU "${SUFFIX}" ""
    ${If} $0 == "${TYPE_NAME}"
        DeleteRegKey HKCU "${SUFFIX}"
    ${EndIf}
    DeleteRegKey HKCU "${TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    ${un.RefreshShellIcons}
SectionEnd
