#include "sets/reading/archive.hpp"

#include <libxml/uri.h>
#include <zip.h>

#include <filesystem>

#include "sets/reading/limits.hpp"
#include "sets/reading/scan.hpp"
#include "sets/reading/xml.hpp"

namespace qi::sets {

Archive::Archive(std::string_view bytes) : zip_(nullptr, zip_discard) {
  zip_source_t* source =
      zip_source_buffer_create(std::to_address(bytes.begin()), bytes.size(), 0, nullptr);
  zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!zip_) {
    zip_source_free(source);
    throw Unreadable(say("The zip or workbook is damaged, or only part of it was saved."));
  }
  const auto count = static_cast<std::size_t>(zip_get_num_entries(zip_.get(), 0));
  keep_within(count, most_packed_files, say("files packed in it"));
  for (std::size_t place = 0; place < count; ++place) {
    const char* name = zip_get_name(zip_.get(), place, 0);
    if (name != nullptr) files_.emplace(replaced(name, "\\", "/"), place);
  }
}

std::optional<std::string> Archive::read(const std::string& path) {
  const auto found = files_.find(path);
  zip_stat_t facts{};
  if (found == files_.end() || zip_stat_index(zip_.get(), found->second, 0, &facts) != 0) {
    return std::nullopt;
  }
  if (facts.size > largest_unpacked - unpacked_) {
    throw Unreadable(say("The file unpacks to more than {} MB. Split it into smaller ones.",
                         largest_unpacked / megabyte),
                     Cause::too_large);
  }
  unpacked_ += facts.size;
  if (facts.encryption_method != ZIP_EM_NONE) {
    throw Unreadable(say("The zip has a password. Save it again without one."));
  }
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(zip_.get(), found->second, 0), zip_fclose);
  // Reading past the stated size tests the checksum, and finds a size that was a lie.
  std::string bytes(facts.size, '\0');
  char more = 0;
  if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
      zip_fread(file.get(), &more, 1) != 0) {
    throw Unreadable(say("The zip or workbook is damaged: a file in it cannot be unpacked."));
  }
  return bytes;
}

std::string beside(const std::string& from, const std::string& reference) {
  const std::filesystem::path whole = std::filesystem::path(from).parent_path() / reference;
  return whole.lexically_normal().relative_path().generic_string();
}

std::map<std::string, std::string> links_of(Archive& archive, const std::string& part,
                                            const Phrase& source) {
  std::map<std::string, std::string> paths;
  const auto xml =
      archive.read(beside(part, "_rels/" + part.substr(part.rfind('/') + 1) + ".rels"));
  if (!xml) return paths;
  each_element(*xml, source, {"Relationship"}, [&](const Element& link) {
    paths[link.attribute("Id")] = beside(part, link.attribute("Target"));
    keep_within(paths.size(), most_packed_files, say("parts"));
  });
  return paths;
}

std::optional<std::string> packed_picture(Archive& archive, const std::string& from,
                                          const std::string& source) {
  std::string path = url_decoded(source.substr(0, source.find('?')));
  path = beside("", path.substr(path.rfind('$') + 1));
  if (auto bytes = archive.read(beside(from, path))) return bytes;
  for (const std::string& name : std::views::keys(archive.files())) {
    if (name == path || name.ends_with("/" + path)) return archive.read(name);
  }
  return std::nullopt;
}

std::string url_decoded(std::string_view text) {
  std::string decoded(text);
  xmlURIUnescapeString(std::string(text).c_str(), 0, decoded.data());
  return decoded.c_str();  // NOLINT(readability-redundant-string-cstr): it ends at the first NUL.
}

}  // namespace qi::sets
