// What the Start menu runs on Windows: "quizisles start" with no console, and an icon in the tray
// for as long as that serves. Its own options are passed on.
#include "os/windows.hpp"

// clang-format off
#include <shellapi.h>
#include <shlwapi.h>
// clang-format on

#include <array>
#include <cwchar>
#include <thread>

#include "launcher/words.hpp"
#include "os/os.hpp"

namespace {

using namespace qi;

constexpr const wchar_t* title = L"Quiz Isles";
// The installer closes the window of this class before it replaces the program.
constexpr const wchar_t* window_class = L"QuizIslesTray";

enum Message : UINT { icon_used = WM_APP, server_ready, server_gone };
enum Command : UINT { open_chosen = 1, quit_chosen };

const wchar_t* options() {
  return PathGetArgsW(GetCommandLineW());
}

NOTIFYICONDATAW icon_of(HWND window) {
  return {.cbSize = sizeof(NOTIFYICONDATAW), .hWnd = window};
}

void show_icon(HWND window) {
  NOTIFYICONDATAW icon = icon_of(window);
  icon.uFlags = NIF_ICON | NIF_INFO | NIF_MESSAGE | NIF_TIP | NIF_SHOWTIP;
  icon.uCallbackMessage = icon_used;
  icon.hIcon = LoadIconW(GetModuleHandleW(nullptr), MAKEINTRESOURCEW(1));
  icon.uVersion = NOTIFYICON_VERSION_4;
  std::wcscpy(icon.szTip, title);
  std::wcscpy(icon.szInfo, launcher::words().running);
  Shell_NotifyIconW(NIM_ADD, &icon);
  Shell_NotifyIconW(NIM_SETVERSION, &icon);
}

void show_menu(HWND window, WPARAM place) {
  const launcher::Words words = launcher::words();
  HMENU menu = CreatePopupMenu();
  AppendMenuW(menu, MF_STRING, open_chosen, words.open);
  AppendMenuW(menu, MF_STRING, quit_chosen, words.quit);
  // Without this, the menu would stay after a click elsewhere.
  SetForegroundWindow(window);
  TrackPopupMenu(menu, words.right_to_left ? TPM_LAYOUTRTL : 0, static_cast<short>(LOWORD(place)),
                 static_cast<short>(HIWORD(place)), 0, window, nullptr);
  DestroyMenu(menu);
}

LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM first, LPARAM second) {
  static const UINT taskbar_restarted = RegisterWindowMessageW(L"TaskbarCreated");
  const UINT use = LOWORD(second);
  if (message == server_ready || message == taskbar_restarted) {
    show_icon(window);
  } else if (message == icon_used &&
             (use == NIN_SELECT || use == NIN_KEYSELECT || use == WM_CONTEXTMENU)) {
    show_menu(window, first);
  } else if (message == WM_COMMAND && first == open_chosen) {
    // A second start opens the dashboard of the first.
    ShellExecuteW(nullptr, nullptr, os::this_program().c_str(), options(), nullptr, SW_SHOWNORMAL);
  } else if (message == WM_CLOSE || (message == WM_COMMAND && first == quit_chosen)) {
    PostQuitMessage(quit_chosen);
  } else if (message == server_gone) {
    PostQuitMessage(0);
  } else {
    return DefWindowProcW(window, message, first, second);
  }
  return 0;
}

// Reads all that the server prints, and returns its last line.
std::string listen_to(HANDLE output, HWND window) {
  std::string line;
  std::string last;
  std::array<char, 4096> piece{};
  for (DWORD size = 0; ReadFile(output, piece.data(), piece.size(), &size, nullptr) != 0;) {
    for (const char letter : std::string_view(piece.data(), size)) {
      if (letter != '\n') {
        line += letter;
        continue;
      }
      if (line.starts_with("Quiz Isles is ready")) PostMessageW(window, server_ready, 0, 0);
      // What it prints on starting holds a link that signs in, and is no cause of a failure.
      if (!line.starts_with(' ') && !line.starts_with("Quiz Isles is ready")) last = line;
      line.clear();
    }
  }
  PostMessageW(window, server_gone, 0, 0);
  return last;
}

// As Ctrl+C does, so that it closes its database.
void stop(const os::Started& server) {
  FreeConsole();
  SetConsoleCtrlHandler(nullptr, TRUE);
  if (AttachConsole(GetProcessId(server.process.get())) != 0) {
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    WaitForSingleObject(server.process.get(), 10'000);
  }
  TerminateJobObject(server.job.get(), 1);
}

int fail(const std::string& cause) {
  const launcher::Words words = launcher::words();
  MessageBoxW(nullptr, (words.stopped + os::wide("\n\n" + cause)).c_str(), title,
              MB_ICONERROR | MB_SETFOREGROUND | (words.right_to_left ? MB_RTLREADING : 0));
  return 1;
}

int run(HINSTANCE instance) {
  const WNDCLASSW kind{
      .lpfnWndProc = on_message, .hInstance = instance, .lpszClassName = window_class};
  RegisterClassW(&kind);
  HWND window =
      CreateWindowW(window_class, title, 0, 0, 0, 0, 0, nullptr, nullptr, instance, nullptr);
  os::require(window != nullptr);
  os::Pipe output = os::make_pipe();
  // The browser that the server opens stays out of its job, so that quitting does not close it.
  const os::Started server =
      os::launch({.program = os::this_program().parent_path() / "bin" / "quizisles.exe",
                  .arguments = std::wstring(L"start ") + options(),
                  .output = output.writing.get(),
                  .errors = output.writing.get(),
                  .job_limits = JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK});
  output.writing.reset();
  std::string last_line;
  std::thread listener([&] { last_line = listen_to(output.reading.get(), window); });

  MSG message{};
  while (GetMessageW(&message, nullptr, 0, 0) > 0) DispatchMessageW(&message);
  NOTIFYICONDATAW icon = icon_of(window);
  Shell_NotifyIconW(NIM_DELETE, &icon);
  if (message.wParam == quit_chosen) {
    stop(server);
    ExitProcess(0);
  }
  listener.join();
  DestroyWindow(window);
  DWORD status = 1;
  WaitForSingleObject(server.process.get(), INFINITE);
  GetExitCodeProcess(server.process.get(), &status);
  return status == 0 ? 0 : fail(last_line);
}

}  // namespace

int WINAPI WinMain(HINSTANCE instance, HINSTANCE /*unused*/, LPSTR /*options*/, int /*show*/) try {
  return run(instance);
} catch (const std::exception& error) {
  return fail(error.what());
}
