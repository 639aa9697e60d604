#include "os/windows.hpp"

// Windows' headers must come in this order.
// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <aclapi.h>
#include <iphlpapi.h>
#include <objbase.h>
#include <psapi.h>
#include <sddl.h>
#include <shellapi.h>
#include <timeapi.h>
// clang-format on

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "os/os.hpp"
#include "os/system.hpp"

namespace qi::os {
namespace {

namespace fs = std::filesystem;

constexpr DWORD longest = 32'768;  // Of a path or a variable.

std::wstring this_user() {
  alignas(TOKEN_USER) std::array<std::byte, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  DWORD size = 0;
  HANDLE token = nullptr;
  require(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) != 0);
  const Handle owned(token);
  wchar_t* id = nullptr;
  require(GetTokenInformation(token, TokenUser, user.data(), user.size(), &size) != 0 &&
          ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &id) != 0);
  std::wstring text = id;
  LocalFree(id);
  return text;
}

// Hyper-V, WSL and VirtualBox each add an adapter that leads nowhere, and a VPN is neither a cable
// nor Wi-Fi, or has one of these in its name.
bool is_virtual(const IP_ADAPTER_ADDRESSES& adapter) {
  const std::wstring_view name = adapter.Description;
  return adapter.FirstGatewayAddress == nullptr ||
         (adapter.IfType != IF_TYPE_ETHERNET_CSMACD && adapter.IfType != IF_TYPE_IEEE80211) ||
         name.contains(L"VPN") || name.contains(L"TAP-") || name.contains(L"AnyConnect") ||
         name.contains(L"PANGP");
}

}  // namespace

System this_system() {
  return System::windows;
}

std::string variable(const char* name) {
  std::wstring value(longest, L'\0');
  value.resize(GetEnvironmentVariableW(wide(name).c_str(), value.data(), longest));
  return narrow(value);
}

fs::path this_program() {
  std::wstring path(longest, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest));
  return path;
}

// A program finds its libraries only in its own folder, so all share one.
fs::path bundled_program(const std::string& name) {
  return this_program().parent_path() / (name + ".exe");
}

std::vector<fs::path> installed_ollamas() {
  return programs_called("ollama.exe", ';', {data_home() / "Programs" / "Ollama"});
}

bool lacks_visual_cpp() {
  return std::ranges::any_of(std::array{L"msvcp140_1.dll", L"vcruntime140_1.dll"}, [](auto name) {
    const HMODULE library = LoadLibraryExW(name, nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return library == nullptr || FreeLibrary(library) == 0;
  });
}

void* bundled_function(const char* library, const char* name) {
  const HMODULE loaded = LoadLibraryExW((this_program().parent_path() / library).c_str(), nullptr,
                                        LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  return loaded == nullptr ? nullptr : reinterpret_cast<void*>(GetProcAddress(loaded, name));
}

// The roaming folder would be copied over the school's network, with a database open in it.
fs::path data_home() {
  return variable("LOCALAPPDATA");
}

Memory memory() {
  MEMORYSTATUSEX status{.dwLength = sizeof status};
  GlobalMemoryStatusEx(&status);
  return {static_cast<std::int64_t>(status.ullTotalPhys),
          static_cast<std::int64_t>(status.ullAvailPhys)};
}

// Each display adapter's driver notes this in the registry. Ollama runs on NVIDIA's and AMD's.
std::int64_t graphics_memory() {
  constexpr int most_adapters = 10;
  std::int64_t most = 0;
  for (int adapter = 0; adapter < most_adapters; ++adapter) {
    const std::wstring key =
        LR"(SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}\000)" +
        std::to_wstring(adapter);
    const auto read = [&](const wchar_t* name, DWORD type, void* into, DWORD size) {
      RegGetValueW(HKEY_LOCAL_MACHINE, key.c_str(), name, type | RRF_ZEROONFAILURE, nullptr, into,
                   &size);
    };
    std::int64_t bytes = 0;
    std::array<wchar_t, 128> maker{};
    read(L"HardwareInformation.qwMemorySize", RRF_RT_QWORD, &bytes, sizeof bytes);
    read(L"ProviderName", RRF_RT_REG_SZ, maker.data(), sizeof maker);
    const std::wstring_view name = maker.data();
    if (name.starts_with(L"NVIDIA") || name.starts_with(L"Advanced Micro"))
      most = std::max(most, bytes);
  }
  return most;
}

std::int64_t resident_memory() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return static_cast<std::int64_t>(counters.WorkingSetSize);
}

void prepare_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // Progress would otherwise wait in a buffer, unless it went to a console.
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  SetConsoleOutputCP(CP_UTF8);
}

void prepare_process() {
  // Timers otherwise tick every 15.6 ms.
  timeBeginPeriod(1);
  // Windows 11 slows a program that shows no window, and ignores that request, unless told not to.
  constexpr ULONG speed_and_timers = 0x1 | 0x4;
  std::array<ULONG, 3> throttling{1, speed_and_timers, 0};
  SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &throttling,
                        sizeof throttling);
}

void put_off_sleep() {
  SetThreadExecutionState(ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED);
}

// Only this user and Windows itself may enter, and all that is inside inherits that.
bool make_private(const fs::path& folder) {
  const std::wstring rule = L"D:P(A;OICI;FA;;;" + this_user() + L")(A;OICI;FA;;;SY)";
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  require(ConvertStringSecurityDescriptorToSecurityDescriptorW(rule.c_str(), SDDL_REVISION_1,
                                                               &descriptor, nullptr) != 0);
  PACL list = nullptr;
  BOOL ignored = FALSE;
  GetSecurityDescriptorDacl(descriptor, &ignored, &list, &ignored);
  const DWORD result =
      SetNamedSecurityInfoW(std::wstring(folder.native()).data(), SE_FILE_OBJECT,
                            DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION,
                            nullptr, nullptr, list, nullptr);
  LocalFree(descriptor);
  return result == ERROR_SUCCESS;
}

// A symbolic link needs a privilege that a teacher does not have.
void make_link(const fs::path& file, const fs::path& link, std::error_code& error) {
  create_hard_link(file, link, error);
}

std::vector<Interface> interfaces() {
  constexpr ULONG wanted = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST |
                           GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  std::vector<IP_ADAPTER_ADDRESSES> room(512);
  ULONG size = room.size() * sizeof(IP_ADAPTER_ADDRESSES);
  if (GetAdaptersAddresses(AF_INET, wanted, nullptr, room.data(), &size) != NO_ERROR) return {};
  std::vector<Interface> found;
  for (const auto* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) {
      continue;
    }
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      const auto* address = reinterpret_cast<const sockaddr_in*>(each->Address.lpSockaddr);
      found.push_back(
          {inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size()), is_virtual(*adapter)});
    }
  }
  return found;
}

void open_in_browser(const std::string& url) {
  CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  const std::wstring address = wide(url);
  // This program may be about to end, so it waits until the browser has the address.
  SHELLEXECUTEINFOW order{.cbSize = sizeof order,
                          .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                          .lpFile = address.c_str(),
                          .nShow = SW_SHOWNORMAL};
  ShellExecuteExW(&order);
  CoUninitialize();
}

}  // namespace qi::os
