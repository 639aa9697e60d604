#pragma once

#include <filesystem>
#include <string_view>

#include "core/refusal.hpp"

namespace qi::app {

// The sessions that have been signed out. They are kept apart from the database, so that no restore
// brings one back, and each is an empty file, which even a full disk has room for.
class SignOuts {
 public:
  explicit SignOuts(std::filesystem::path folder);

  [[nodiscard]] bool has(std::string_view session) const;
  Result<> add(std::string_view session);

  // Forgets those whose cookies have all run out.
  void expire();

 private:
  std::filesystem::path folder_;
};

}  // namespace qi::app
