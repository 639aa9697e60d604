#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

// Between the files that call Windows.
namespace qi::os {

struct CloseOwned {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseOwned>;

// Throws Windows' own reason if a call has failed.
inline void require(bool succeeded) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

inline std::wstring wide(const std::string& text) {
  return std::filesystem::path(text).native();
}

inline std::string narrow(const std::wstring& text) {
  return std::filesystem::path(text).string();
}

// A program with no window, in a job that ends with its last handle. So it cannot outlive its
// parent, even one that is killed outright.
struct Started {
  Handle job;
  Handle process;
};

struct Launch {
  std::filesystem::path program;
  std::wstring arguments;    // As one command line.
  std::wstring environment;  // As Windows' own block, or empty for this program's.
  HANDLE input = nullptr;    // It inherits these three, and nothing else.
  HANDLE output = nullptr;
  HANDLE errors = nullptr;
  DWORD priority = NORMAL_PRIORITY_CLASS;
  DWORD job_limits = 0;
};
Started launch(Launch wanted);

struct Pipe {
  Handle reading;
  Handle writing;
};
Pipe make_pipe();

}  // namespace qi::os
