; War's setup program. It asks nothing: it installs for this user alone, and starts the game.
; windows.py defines VERSION, FOLDER, LIST, ICON, KILOBYTES and OUTPUT.

Unicode true
!ifndef NSIS_WIN32_MAKENSIS
    Target amd64-unicode ; a 64-bit Wine can run no other, but NSIS for Windows comes without it
!endif
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define IN_APPS "Software\Microsoft\Windows\CurrentVersion\Uninstall\War"
!define INSTALLED "$INSTDIR\installed.txt"
!define LOOK_EVERY 100 ; milliseconds
!define LOOKS_BEFORE_ASKING 100
!define PROCESS_QUERY_LIMITED_INFORMATION 0x1000

Name War
OutFile "${OUTPUT}"
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\War" ; not $LOCALAPPDATA\War, which holds the family's data
InstallDirRegKey HKCU "${IN_APPS}" InstallLocation
ManifestDPIAware true
AllowSkipFiles off
AutoCloseWindow true
ShowInstDetails nevershow
ShowUninstDetails nevershow
BrandingText "War ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName War
VIAddVersionKey /LANG=0 FileDescription "War Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(DataStays)
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the language of Windows, or else the first of these.
!macro Speak LANGUAGE STILL_OPEN DATA_STAYS
    !insertmacro MUI_LANGUAGE ${LANGUAGE}
    LangString StillOpen ${LANG_${LANGUAGE}} "${STILL_OPEN}"
    LangString DataStays ${LANG_${LANGUAGE}} "${DATA_STAYS}"
!macroend
!insertmacro Speak English "War is still open. Close it, then try again." \
    "Your players, scores and presents stay on this computer, in case you install War again."
!insertmacro Speak Spanish "War sigue abierto. Ciérralo y vuelve a intentarlo." \
    "Los jugadores, los puntos y los regalos se quedan en este equipo, por si vuelves a instalar War."
!insertmacro Speak French "War est encore ouvert. Fermez-le, puis réessayez." \
    "Vos joueurs, scores et cadeaux restent sur cet ordinateur, au cas où vous réinstalleriez War."
!insertmacro Speak German "War ist noch geöffnet. Bitte schließen und noch einmal versuchen." \
    "Spieler, Punkte und Geschenke bleiben auf diesem Computer, falls War wieder installiert wird."
!insertmacro Speak Russian "Игра War ещё открыта. Закройте её и повторите попытку." \
    "Игроки, очки и подарки останутся на этом компьютере на случай, если вы установите War снова."
!insertmacro Speak Japanese "War がまだ開いています。閉じてから、もう一度お試しください。" \
    "プレイヤー、スコア、プレゼントは、War を再インストールするときのためにこのパソコンに残ります。"

; The window's title is in the family's language, and every pygame program's has the same class.
; So War's is known by the name of the program that owns it.
!macro AskTheGameToClose
    StrCpy $2 0
    ${Do}
        FindWindow $2 pygame "" 0 $2
        ${If} $2 = 0
            ${Break}
        ${EndIf}
        System::Call 'user32::GetWindowThreadProcessId(p r2, *i .r3)'
        System::Call 'kernel32::OpenProcess(i ${PROCESS_QUERY_LIMITED_INFORMATION}, i 0, i r3) p .r3'
        System::Call 'kernel32::QueryFullProcessImageNameW(p r3, i 0, w .r4, *i ${NSIS_MAX_STRLEN})'
        System::Call 'kernel32::CloseHandle(p r3)'
        ${GetFileName} $4 $4
        ${If} $4 == "War.exe"
            SendMessage $2 ${WM_CLOSE} 0 0 /TIMEOUT=${LOOK_EVERY}
        ${EndIf}
    ${Loop}
!macroend

; A running program cannot be opened for writing. Asked to close, War stores its game first.
!macro CloseTheGame
    StrCpy $1 0
    ${DoWhile} ${FileExists} "$INSTDIR\War.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\War.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        !insertmacro AskTheGameToClose
        Sleep ${LOOK_EVERY}
        IntOp $1 $1 + 1
        ${If} $1 >= ${LOOKS_BEFORE_ASKING}
            ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDRETRY`
                SetErrorLevel 2
                Quit
            ${EndIf}
            StrCpy $1 0
        ${EndIf}
    ${Loop}
!macroend

; Only what the copy's own list names. A folder goes only if that leaves it empty.
!macro RemoveWhatWasInstalled
    ClearErrors
    FileOpen $0 "${INSTALLED}" r
    ${Do}
        FileReadUTF16LE $0 $1
        StrCpy $1 $1 -1 ; the line's end
        ${If} $1 == ""
            ${Break}
        ${EndIf}
        Delete "$INSTDIR\$1"
        RMDir "$INSTDIR\$1"
    ${Loop}
    FileClose $0
!macroend

; A shortcut named War may be there already, and be someone else's.
!macro AddShortcut KEY PLACE
    ReadRegStr $0 HKCU "${IN_APPS}" ${KEY}
    ${If} $0 == ""
        StrCpy $0 "War.lnk"
        StrCpy $1 1
        ${DoWhile} ${FileExists} "${PLACE}\$0"
            IntOp $1 $1 + 1
            StrCpy $0 "War ($1).lnk"
        ${Loop}
        WriteRegStr HKCU "${IN_APPS}" ${KEY} $0
    ${EndIf}
    CreateShortcut "${PLACE}\$0" "$INSTDIR\War.exe"
!macroend

!macro RemoveShortcut KEY PLACE
    ReadRegStr $0 HKCU "${IN_APPS}" ${KEY}
    ${If} $0 != ""
        Delete "${PLACE}\$0"
    ${EndIf}
!macroend

; An impatient second double-click must not start a second installation.
Function .onInit
    System::Call 'kernel32::CreateMutex(p 0, i 0, t "War setup") p .r0 ?e'
    Pop $0
    ${If} $0 = 183 ; ERROR_ALREADY_EXISTS
        Abort
    ${EndIf}
FunctionEnd

Section
    SetDetailsPrint none ; the names of a thousand files mean nothing to a parent
    !insertmacro CloseTheGame
    !insertmacro RemoveWhatWasInstalled

    ; The list and the uninstaller come first, so that an installation that is cut short can be removed.
    SetOutPath $INSTDIR
    File "/oname=${INSTALLED}" "${LIST}"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${IN_APPS}" DisplayName War
    WriteRegStr HKCU "${IN_APPS}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${IN_APPS}" DisplayIcon "$INSTDIR\War.exe"
    WriteRegStr HKCU "${IN_APPS}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${IN_APPS}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${IN_APPS}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${IN_APPS}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${IN_APPS}" NoModify 1
    WriteRegDWORD HKCU "${IN_APPS}" NoRepair 1

    File /r "${FOLDER}\*"
    SetOutPath $INSTDIR ; where the shortcuts start
    !insertmacro AddShortcut DesktopShortcut $DESKTOP
    !insertmacro AddShortcut MenuShortcut $SMPROGRAMS
SectionEnd

Function .onInstSuccess
    ${IfNot} ${Silent}
        Exec '"$INSTDIR\War.exe"'
    ${EndIf}
FunctionEnd

Section Uninstall
    SetDetailsPrint none
    SetAutoClose true
    !insertmacro CloseTheGame
    !insertmacro RemoveWhatWasInstalled
    !insertmacro RemoveShortcut DesktopShortcut $DESKTOP
    !insertmacro RemoveShortcut MenuShortcut $SMPROGRAMS
    Delete "${INSTALLED}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    DeleteRegKey HKCU "${IN_APPS}"
SectionEnd
