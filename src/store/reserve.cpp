#include "store/reserve.hpp"

#include <algorithm>
#include <fstream>
#include <string>
#include <utility>

namespace qi::store {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t megabyte = std::uintmax_t{1} << 20U;
// SQLite lets its log grow this long before it moves the pages into the database.
constexpr std::uintmax_t usual_log = 4 * megabyte;
constexpr std::uintmax_t largest = 64 * megabyte;
constexpr std::size_t piece = std::size_t{64} * 1024;

std::uintmax_t size_of(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  return error ? 0 : size;
}

}  // namespace

Reserve::Reserve(fs::path database)
    : database_(std::move(database)), file_(database_.string() + "-reserve") {
  if (free_bytes() < megabyte) give_up();
}

std::uintmax_t Reserve::free_bytes() const {
  std::error_code ignored;
  return fs::space(absolute(file_).parent_path(), ignored).available;
}

bool Reserve::is_disk_nearly_full() const {
  return free_bytes() < largest;
}

void Reserve::top_up() const {
  if (size_of(database_) == 0) return;
  const std::uintmax_t held = size_of(file_);
  const std::uintmax_t wanted =
      std::min({size_of(database_) + usual_log, largest, (free_bytes() + held) / 2});
  if (held + piece > wanted) return;
  const std::string zeros(piece, '\0');
  std::ofstream file(file_, std::ios::binary | std::ios::app);
  for (std::uintmax_t size = held; file && size + piece <= wanted; size += piece) file << zeros;
  file.close();
  // A quota can leave less room than the disk has.
  std::error_code ignored;
  if (!file) fs::resize_file(file_, std::max(held, size_of(file_) / 2), ignored);
}

void Reserve::give_up() const {
  std::error_code ignored;
  fs::remove(file_, ignored);
}

}  // namespace qi::store
