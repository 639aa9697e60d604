#include <vector>

#include "os/os.hpp"
#include "os/system.hpp"
#include "os/windows.hpp"

namespace qi::os {
namespace {

// As the C library will take it apart again: backslashes count double before a quotation mark.
std::wstring quoted(const std::string& argument) {
  std::wstring result = L" \"";
  std::size_t backslashes = 0;
  for (const wchar_t letter : wide(argument)) {
    if (letter == L'"') result.append(backslashes + 1, L'\\');
    backslashes = letter == L'\\' ? backslashes + 1 : 0;
    result += letter;
  }
  return result.append(backslashes, L'\\') + L'"';
}

// No program can open a socket or load a driver without a few of Windows' own variables.
std::wstring block_of(std::map<std::string, std::string> variables) {
  for (const char* name : {"PATH", "PROGRAMFILES", "SYSTEMDRIVE", "SYSTEMROOT", "TEMP", "TMP"}) {
    variables.emplace(name, variable(name));
  }
  if (variables.contains("HOME")) {
    for (const char* name : {"LOCALAPPDATA", "USERPROFILE"}) variables[name] = variables["HOME"];
  }
  std::wstring block;
  for (const auto& [name, value] : variables) block += wide(name + "=" + value) + L'\0';
  return block;
}

Handle inheritable(HANDLE handle) {
  HANDLE copy = nullptr;
  HANDLE self = GetCurrentProcess();
  DuplicateHandle(self, handle, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
  return Handle(copy);
}

Handle job_with(DWORD limits) {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION all{};
  all.BasicLimitInformation.LimitFlags = limits | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  require(job && SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &all,
                                         sizeof all) != 0);
  return job;
}

}  // namespace

Pipe make_pipe() {
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  require(CreatePipe(&reading, &writing, nullptr, 65'536) != 0);
  return {Handle(reading), Handle(writing)};
}

Started launch(Launch wanted) {
  const Handle input = inheritable(wanted.input);
  const Handle output = inheritable(wanted.output);
  const Handle errors = inheritable(wanted.errors);
  std::vector<HANDLE> inherited{input.get(), output.get(), errors.get()};
  std::erase(inherited, nullptr);

  STARTUPINFOEXW startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input.get(),
                          .hStdOutput = output.get(),
                          .hStdError = errors.get()}};
  Started started{job_with(wanted.job_limits)};
  HANDLE job = started.job.get();
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
  std::vector<std::byte> attributes(size);
  startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  require(InitializeProcThreadAttributeList(startup.lpAttributeList, 2, 0, &size) != 0);
  const auto set = [&](DWORD_PTR attribute, HANDLE* handles, std::size_t count) {
    require(UpdateProcThreadAttribute(startup.lpAttributeList, 0, attribute, handles,
                                      count * sizeof(HANDLE), nullptr, nullptr) != 0);
  };
  set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(), inherited.size());
  // It is born in the job, so there is no moment at which it could be left behind.
  set(PROC_THREAD_ATTRIBUTE_JOB_LIST, &job, 1);

  std::wstring line = L'"' + wanted.program.native() + L"\" " + wanted.arguments;
  PROCESS_INFORMATION made{};
  require(CreateProcessW(wanted.program.c_str(), line.data(), nullptr, nullptr, TRUE,
                         wanted.priority | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT |
                             EXTENDED_STARTUPINFO_PRESENT,
                         wanted.environment.empty() ? nullptr : wanted.environment.data(), nullptr,
                         &startup.StartupInfo, &made) != 0);
  DeleteProcThreadAttributeList(startup.lpAttributeList);
  CloseHandle(made.hThread);
  started.process.reset(made.hProcess);
  return started;
}

struct Child::Parts {
  Started started;
  Handle input;
  Handle output;
};

Child::Child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
             const std::optional<std::map<std::string, std::string>>& environment) {
  Pipe in = make_pipe();
  Pipe out = make_pipe();
  Launch wanted{.program = program,
                .environment = environment ? block_of(*environment) : L"",
                .input = in.reading.get(),
                .output = out.writing.get(),
                .errors = GetStdHandle(STD_ERROR_HANDLE),
                .priority = IDLE_PRIORITY_CLASS};
  for (const std::string& argument : arguments) wanted.arguments += quoted(argument);
  parts_ = std::make_unique<Parts>(launch(wanted), std::move(in.writing), std::move(out.reading));
}

Child::Child(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

// A file cannot be deleted until all that had it open have gone.
Child::~Child() {
  kill();
  WaitForSingleObject(parts_->started.process.get(), INFINITE);
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION job{};
  for (int tries = 0; tries < 500; ++tries, Sleep(10)) {
    QueryInformationJobObject(parts_->started.job.get(), JobObjectBasicAccountingInformation, &job,
                              sizeof job, nullptr);
    if (job.ActiveProcesses == 0) break;
  }
}

bool Child::write(std::string_view bytes) {
  DWORD written = 0;
  return WriteFile(parts_->input.get(), bytes.data(), bytes.size(), &written, nullptr) != 0;
}

bool Child::read(std::string& bytes) {
  DWORD got = 0;
  for (std::size_t at = 0; at < bytes.size(); at += got) {
    if (!ReadFile(parts_->output.get(), &bytes[at], bytes.size() - at, &got, nullptr)) return false;
  }
  return true;
}

bool Child::is_running() const {
  return WaitForSingleObject(parts_->started.process.get(), 0) == WAIT_TIMEOUT;
}

void Child::kill() const {
  TerminateJobObject(parts_->started.job.get(), 1);
}

std::unique_ptr<Child> start_leashed(const std::filesystem::path& program,
                                     const std::string& argument,
                                     const std::map<std::string, std::string>& environment,
                                     const std::filesystem::path& log) {
  const Handle file(CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  require(file.get() != INVALID_HANDLE_VALUE);
  return std::make_unique<Child>(
      std::make_unique<Child::Parts>(launch({.program = program,
                                             .arguments = quoted(argument),
                                             .environment = block_of(environment),
                                             .output = file.get(),
                                             .errors = file.get(),
                                             .priority = IDLE_PRIORITY_CLASS})));
}

}  // namespace qi::os
