#include "app/access/sign_outs.hpp"

#include <fstream>
#include <utility>

#include "app/access/phones.hpp"
#include "app/common/secrets.hpp"

namespace qi::app {

namespace fs = std::filesystem;

SignOuts::SignOuts(fs::path folder) : folder_(std::move(folder)) {
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
}

bool SignOuts::has(std::string_view session) const {
  return exists(folder_ / hash_of(session));
}

Result<> SignOuts::add(std::string_view session) {
  const fs::path file = folder_ / hash_of(session);
  if (std::ofstream(file)) return {};
  return refuse(Cause::cannot_save, "Cannot write {}.", file.string());
}

void SignOuts::expire() {
  std::error_code error;
  for (const fs::directory_entry& file : fs::directory_iterator(folder_, error)) {
    const auto age = std::chrono::file_clock::now() - file.last_write_time(error);
    if (!error && age > Phones::life) fs::remove(file, error);
  }
}

}  // namespace qi::app
