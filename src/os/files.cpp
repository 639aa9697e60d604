#include <array>
#include <boost/interprocess/sync/file_lock.hpp>
#include <fstream>

#include "os/os.hpp"

namespace qi::os {

// A pipe has no size to ask for, so it is read until it passes the limit.
Result<std::string> read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file || is_directory(path))
    return refuse(Cause::not_found, "Cannot read {}.", path.string());
  const std::size_t size = is_regular_file(path) ? file_size(path) : 0;
  std::string bytes;
  if (size <= largest_file) bytes.reserve(size);
  std::array<char, 65'536> piece{};
  while (file && size <= largest_file && bytes.size() <= largest_file) {
    bytes.append(piece.data(), file.read(piece.data(), piece.size()).gcount());
  }
  if (file || bytes.size() > largest_file)
    return refuse(Cause::too_large, "The file is larger than 100 MB.");
  return bytes;
}

Result<> write_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path draft = path.string() + ".new";
  std::error_code error;
  const bool written = (std::ofstream(draft, std::ios::binary) << bytes << std::flush).good();
  if (written) std::filesystem::rename(draft, path, error);
  if (written && !error) return {};
  return refuse(Cause::cannot_save, "Cannot write {}.", path.string());
}

Result<FolderLock> claim(const std::filesystem::path& data) {
  std::error_code error;
  std::filesystem::create_directories(data, error);
  if (!error)
    std::filesystem::permissions(
        data, std::filesystem::perms::group_all | std::filesystem::perms::others_all,
        std::filesystem::perm_options::remove, error);
  const std::filesystem::path path = data / "lock";
  if (error || !std::ofstream(path)) {
    return refuse(Cause::cannot_save, "Cannot write to {}.", data.string());
  }
  auto lock = std::make_shared<boost::interprocess::file_lock>(path.string().c_str());
  if (!lock->try_lock()) {
    return refuse(Cause::not_allowed, "Quiz Isles is already running with the data in {}.",
                  data.string());
  }
  return lock;
}

}  // namespace qi::os
