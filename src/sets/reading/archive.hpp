#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/phrase.hpp"

struct zip;  // NOLINT(readability-identifier-naming)

namespace qi::sets {

// A zip file in memory, which must outlive this. Nothing is written to disk.
class Archive {
 public:
  explicit Archive(std::string_view bytes);

  // Each file's place, by its path.
  [[nodiscard]] const std::map<std::string, std::size_t>& files() const { return files_; }

  std::optional<std::string> read(const std::string& path);

 private:
  std::unique_ptr<zip, void (*)(zip*)> zip_;
  std::map<std::string, std::size_t> files_;
  std::size_t unpacked_ = 0;
};

// The path of what one packed file refers to.
std::string beside(const std::string& from, const std::string& reference);

// The paths of the parts that a part of an Office file refers to, by their ids. `source` names the
// file in a refusal.
std::map<std::string, std::string> links_of(Archive& archive, const std::string& part,
                                            const Phrase& source);

// Exporters begin a picture's path in many ways, so the packed file with the same ending is taken.
std::optional<std::string> packed_picture(Archive& archive, const std::string& from,
                                          const std::string& source);

// Reads the %20 and its like in an address.
std::string url_decoded(std::string_view text);

}  // namespace qi::sets
