#pragma once

#include "os/windows.hpp"

namespace qi::launcher {

struct Words {
  const wchar_t* open;
  const wchar_t* quit;
  const wchar_t* running;
  const wchar_t* stopped;
  bool right_to_left = false;
};

// In the language of the user's Windows.
inline Words words() {
  switch (PRIMARYLANGID(GetUserDefaultUILanguage())) {
    case LANG_FRENCH:
      return {L"Ouvrir", L"Quitter",
              L"Quiz Isles est en marche. Cette icône permet de l’ouvrir ou de le quitter.",
              L"Quiz Isles s’est arrêté. Relancez-le pour reprendre."};
    case LANG_SPANISH:
      return {L"Abrir", L"Salir",
              L"Quiz Isles está en marcha. Use este icono para abrirlo o para salir.",
              L"Quiz Isles se ha detenido. Vuelva a iniciarlo para continuar."};
    case LANG_ARABIC:
      return {L"فتح", L"إنهاء", L"يعمل Quiz Isles الآن. استخدم هذه الأيقونة لفتحه أو لإنهائه.",
              L"توقف Quiz Isles. شغّله من جديد للمتابعة.", true};
    default:
      return {L"Open", L"Quit", L"Quiz Isles is running. Use this icon to open it or to quit.",
              L"Quiz Isles has stopped. Start it again to carry on."};
  }
}

}  // namespace qi::launcher
