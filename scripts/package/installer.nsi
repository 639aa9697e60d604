; The installer for Windows. It installs for one user, and so needs no administrator.
; /S installs or uninstalls with no questions, and then the data is kept.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
Name "Quiz Isles"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Quiz Isles"
BrandingText "Quiz Isles ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\QuizIsles"
!define LAUNCHER "$INSTDIR\Quiz Isles.exe"
!define MUI_ICON "../../cmake/windows/icon.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${LAUNCHER}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_TEXT "$(finished)"
!define MUI_FINISHPAGE_TEXT_LARGE

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Arabic

LangString welcome ${LANG_ENGLISH} "This installs Quiz Isles for you alone. If you have it already, your classes, questions and reports are kept."
LangString welcome ${LANG_FRENCH} "Quiz Isles va être installé pour vous uniquement. Si vous l’avez déjà, vos classes, questions et bilans sont conservés."
LangString welcome ${LANG_SPANISH} "Quiz Isles se instalará solo para usted. Si ya lo tiene, sus clases, preguntas e informes se conservan."
LangString welcome ${LANG_ARABIC} "سيُثبَّت Quiz Isles لك وحدك. إن كان لديك من قبل فستبقى صفوفك وأسئلتك وتقاريرك."
LangString finished ${LANG_ENGLISH} "Quiz Isles is in your Start menu. When Windows asks whether networks may reach it, choose Allow, or pupils cannot join."
LangString finished ${LANG_FRENCH} "Quiz Isles est dans votre menu Démarrer. Quand Windows demande si les réseaux peuvent y accéder, choisissez Autoriser, sinon les élèves ne pourront pas se connecter."
LangString finished ${LANG_SPANISH} "Quiz Isles está en su menú Inicio. Cuando Windows pregunte si las redes pueden acceder a él, elija Permitir; si no, los alumnos no podrán entrar."
LangString finished ${LANG_ARABIC} "تجد Quiz Isles في قائمة ابدأ. عندما يسأل Windows عن السماح للشبكات بالوصول إليه فاختر «السماح»، وإلا فلن يستطيع التلاميذ الانضمام."
LangString in_use ${LANG_ENGLISH} "Quiz Isles is still running. Quit it, and try again."
LangString in_use ${LANG_FRENCH} "Quiz Isles est encore en marche. Quittez-le, puis réessayez."
LangString in_use ${LANG_SPANISH} "Quiz Isles sigue en marcha. Ciérrelo y vuelva a intentarlo."
LangString in_use ${LANG_ARABIC} "ما زال Quiz Isles يعمل. أنهِه ثم حاول مجددًا."
LangString erase ${LANG_ENGLISH} "Also delete your classes, questions, reports, backups and AI models? This cannot be undone."
LangString erase ${LANG_FRENCH} "Supprimer aussi vos classes, questions, bilans, sauvegardes et modèles d’IA ? Cette action est définitive."
LangString erase ${LANG_SPANISH} "¿Borrar también sus clases, preguntas, informes, copias de seguridad y modelos de IA? No se puede deshacer."
LangString erase ${LANG_ARABIC} "هل تريد أيضًا حذف صفوفك وأسئلتك وتقاريرك ونسخك الاحتياطية ونماذج الذكاء الاصطناعي؟ لا يمكن التراجع عن ذلك."

; A program that is running cannot be deleted. So this asks it to quit, and tries for 15 seconds.
!macro RemoveProgram
  StrCpy $1 0
  ${Do}
    FindWindow $0 QuizIslesTray
    ${If} $0 != 0
      SendMessage $0 ${WM_CLOSE} 0 0 /TIMEOUT=1000
    ${EndIf}
    Delete "$INSTDIR\bin\quizisles.exe"
    ${IfNot} ${FileExists} "$INSTDIR\bin\quizisles.exe"
      Delete "$INSTDIR\bin\quizisles-ai.exe"
      Delete "${LAUNCHER}"
    ${EndIf}
    ${IfNot} ${FileExists} "$INSTDIR\bin\quizisles*.exe"
    ${AndIfNot} ${FileExists} "${LAUNCHER}"
      ${Break}
    ${EndIf}
    Sleep 250
    IntOp $1 $1 + 1
    ${If} $1 >= 60
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(in_use)" /SD IDCANCEL IDCANCEL`
        Abort
      ${EndIf}
      StrCpy $1 0
    ${EndIf}
  ${Loop}
  !include "${WORK}/removals.nsh"
!macroend

Section
  ; With /D, the folder may be one whose "docs" or "bin" is somebody else's.
  ${If} ${FileExists} "$INSTDIR\Uninstall.exe"
  ${AndIf} ${FileExists} "$INSTDIR\share\quizisles\*.*"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Quiz Isles.lnk" "${LAUNCHER}"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Quiz Isles"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${LAUNCHER}"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Quiz Isles.lnk"
  DeleteRegKey HKCU "${ENTRY}"
  ${If} ${FileExists} "$LOCALAPPDATA\quizisles\*.*"
  ${AndIf} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 "$(erase)" /SD IDNO IDYES`
    RMDir /r "$LOCALAPPDATA\quizisles"
  ${EndIf}
SectionEnd
