#include "ai/models/checksum.hpp"

#include <openssl/evp.h>

#include <array>
#include <boost/algorithm/hex.hpp>
#include <format>
#include <fstream>
#include <memory>
#include <sstream>

#include "core/text.hpp"
#include "formats/disk/load.hpp"

namespace qi::ai {
namespace {

std::string digest(const EVP_MD* method, std::string_view first, std::istream&& rest) {
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(),
                                                                        EVP_MD_CTX_free);
  EVP_DigestInit(context.get(), method);
  EVP_DigestUpdate(context.get(), first.data(), first.size());
  std::string block(std::size_t{1} << 20U, '\0');
  while (rest.read(block.data(), std::ssize(block)).gcount() > 0) {
    EVP_DigestUpdate(context.get(), block.data(), rest.gcount());
  }
  std::array<unsigned char, EVP_MAX_MD_SIZE> bytes{};
  unsigned size = 0;
  EVP_DigestFinal(context.get(), bytes.data(), &size);
  std::string text;
  boost::algorithm::hex_lower(bytes.begin(), bytes.begin() + size, std::back_inserter(text));
  return text;
}

}  // namespace

std::string sha256_of_text(std::string_view text) {
  return digest(EVP_sha256(), text, std::istringstream{});
}

bool has_checksum(const std::filesystem::path& file, std::string_view expected) {
  if (!is_regular_file(file)) return false;
  const bool from_git = expected.size() == 40;
  const std::string header = from_git ? std::format("blob {}{}", file_size(file), '\0') : "";
  return expected == digest(from_git ? EVP_sha1() : EVP_sha256(), header,
                            std::ifstream(file, std::ios::binary));
}

Result<> check_files(const std::filesystem::path& folder) {
  if (!exists(folder / checksums_file)) return {};
  const auto files = formats::load<std::vector<FileChecksum>>(folder / checksums_file);
  if (!files) return damaged(folder / checksums_file);
  for (const auto& [path, checksum] : *files) {
    if (!has_checksum(folder / path, checksum)) return damaged(folder / path);
  }
  return {};
}

std::unexpected<Refusal> damaged(const std::filesystem::path& file, std::string_view detail) {
  const std::string why =
      detail.empty() ? "" : std::format(" ({})", one_line(detail.substr(0, 200)));
  return refuse(Cause::model_failed,
                "{} is missing, damaged or not a model that can be run here. Remove "
                "the model, and download or copy it again.{}",
                file.string(), why);
}

}  // namespace qi::ai
