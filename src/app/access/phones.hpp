#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"
#include "store/accounts.hpp"

namespace qi::app {

// The phones that the teacher has paired as a private console. A phone shows a code, and the
// teacher types it into the dashboard. So nothing on a projected screen lets a pupil in, and the
// phone never holds the teacher's secret: it has a token of its own, of which only a hash is kept.
class Phones {
 public:
  static constexpr std::chrono::days life{30};

  explicit Phones(std::filesystem::path file);

  [[nodiscard]] bool is_paired(std::string_view token, const store::Account& teacher) const;
  [[nodiscard]] int count(const store::Account& teacher) const;

  // The code that a phone shows while it waits. It must ask again every few seconds.
  std::string code_for(std::string_view token);

  Result<> pair(std::string_view typed_code, const store::Account& teacher);
  Result<> forget(std::string_view token);
  Result<> forget_all(const store::Account& teacher);

 private:
  struct Paired {
    std::string key;
    std::string owner;
    std::int64_t until = 0;  // Seconds since 1970.
  };
  struct Waiting {
    std::string key;
    std::string code;
    std::chrono::steady_clock::time_point asked;
  };

  void drop_silent();
  Result<> keep(std::vector<Paired> paired);

  std::filesystem::path file_;
  std::vector<Paired> paired_;
  std::deque<Waiting> waiting_;
};

}  // namespace qi::app
