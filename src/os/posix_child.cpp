#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/readable_pipe.hpp>
#include <boost/asio/writable_pipe.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/v2/environment.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>
#include <csignal>

#include "os/os.hpp"

namespace qi::os {
namespace {

namespace asio = boost::asio;
namespace process = boost::process::v2;

// Runs in the child, between fork and exec.
struct StandAside {
  template <class... Unused>
  static boost::system::error_code on_exec_setup(Unused&&... /*unused*/) {
    setpgid(0, 0);
    setpriority(PRIO_PROCESS, 0, 19);
    if (const int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC); score >= 0) {
      [[maybe_unused]] const auto written = ::write(score, "1000", 4);
    }
    // Outside the terminal's own group, writing to it could otherwise stop the program.
    std::signal(SIGTTOU, SIG_IGN);
    return {};
  }
};

}  // namespace

struct Child::Parts {
  asio::io_context context;
  asio::writable_pipe input{context};
  asio::readable_pipe output{context};
  pid_t id = 0;
};

Child::Child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
             const std::optional<std::map<std::string, std::string>>& environment)
    : parts_(std::make_unique<Parts>()) {
  // Writing to a child that has died must not end this program too.
  std::signal(SIGPIPE, SIG_IGN);
  const auto start = [&](auto... extra) {
    process::process started(parts_->context, program.string(), arguments,
                             process::process_stdio{parts_->input, parts_->output, {}},
                             StandAside{}, std::move(extra)...);
    parts_->id = started.id();
    started.detach();
  };
  if (environment) {
    start(process::process_environment(*environment));
  } else {
    start();
  }
}

Child::Child(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Child::~Child() {
  kill();
  waitpid(parts_->id, nullptr, 0);
}

bool Child::write(std::string_view bytes) {
  boost::system::error_code error;
  asio::write(parts_->input, asio::buffer(bytes), error);
  return !error;
}

bool Child::read(std::string& bytes) {
  boost::system::error_code error;
  asio::read(parts_->output, asio::buffer(bytes), error);
  return !error;
}

// It is not reaped until it is destroyed, so its id cannot pass to another program.
bool Child::is_running() const {
  siginfo_t ended{};
  waitid(P_PID, parts_->id, &ended, WEXITED | WNOHANG | WNOWAIT);
  return ended.si_pid == 0;
}

void Child::kill() const {
  ::kill(-parts_->id, SIGKILL);
}

// A shell kills the whole group when its input closes.
std::unique_ptr<Child> start_leashed(const std::filesystem::path& program,
                                     const std::string& argument,
                                     const std::map<std::string, std::string>& environment,
                                     const std::filesystem::path& log) {
  const std::string leash = R"(exec 3<&0 >"$2" 2>&1; (read -r _ <&3; kill -9 0) & exec "$0" "$1")";
  return std::make_unique<Child>(
      "/bin/sh", std::vector<std::string>{"-c", leash, program.string(), argument, log.string()},
      environment);
}

}  // namespace qi::os
