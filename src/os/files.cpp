#include <algorithm>
#include <array>
#include <boost/interprocess/sync/file_lock.hpp>
#include <fstream>
#include <ranges>

#include "os/os.hpp"
#include "os/system.hpp"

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

bool link_file(const std::filesystem::path& file, const std::filesystem::path& link) {
  const std::filesystem::path draft = link.string() + ".new";
  std::error_code error;
  std::filesystem::remove(draft, error);
  make_link(file, draft, error);
  if (error) return false;
  std::filesystem::rename(draft, link, error);
  std::filesystem::remove(draft, error);
  return exists(link);
}

Lock lock_file(const std::filesystem::path& file) {
  std::ofstream(file, std::ios::app).close();
  auto lock = std::make_shared<boost::interprocess::file_lock>(file.c_str());
  return lock->try_lock() ? lock : nullptr;
}

Result<Lock> claim(const std::filesystem::path& data) {
  std::error_code error;
  std::filesystem::create_directories(data, error);
  if (error || !make_private(data) || !std::ofstream(data / "lock", std::ios::app)) {
    return refuse(Cause::cannot_save, "Cannot write to {}.", data.string());
  }
  if (Lock lock = lock_file(data / "lock")) return lock;
  return refuse(Cause::not_allowed, "Quiz Isles is already running with the data in {}.",
                data.string());
}

std::vector<std::filesystem::path> programs_called(const std::string& file, char separator,
                                                   std::vector<std::filesystem::path> also_in) {
  const std::string listed = variable("PATH");
  std::vector<std::filesystem::path> folders;
  for (const auto folder : std::views::split(listed, separator)) {
    folders.emplace_back(std::string_view(folder));
  }
  std::ranges::move(also_in, std::back_inserter(folders));
  std::vector<std::filesystem::path> found;
  for (const std::filesystem::path& folder : folders) {
    std::error_code error;
    if (folder.is_absolute() && is_regular_file(folder / file, error))
      found.push_back(folder / file);
  }
  return found;
}

std::optional<std::filesystem::path> certificate_authorities(const std::filesystem::path& root) {
  for (const char* file : {"etc/ssl/certs/ca-certificates.crt",  // Debian, Ubuntu and Arch.
                           "etc/pki/tls/certs/ca-bundle.crt",    // Red Hat and Fedora.
                           "etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
                           "etc/ssl/cert.pem",          // macOS and Alpine.
                           "etc/ssl/ca-bundle.pem"}) {  // SUSE.
    if (std::error_code error; is_regular_file(root / file, error)) return root / file;
  }
  return std::nullopt;
}

}  // namespace qi::os
