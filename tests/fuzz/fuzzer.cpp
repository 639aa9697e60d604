// The importer as a target for libFuzzer. ./run fuzz builds and starts it.
#include <zip.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ranges>
#include <string>

#include "sets/export/export.hpp"
#include "sets/import/import.hpp"
#include "sets/reading/archive.hpp"
#include "sets/reading/limits.hpp"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

using namespace qi;
using Parts = std::vector<std::pair<std::string, std::string>>;

// Nothing, unless the bytes are a sound zip.
Parts unpacked(const std::string& bytes) try {
  Parts parts;
  if (!bytes.starts_with("PK")) return parts;
  sets::Archive archive(bytes);
  for (const std::string& name : std::views::keys(archive.files()))
    parts.emplace_back(name, archive.read(name).value_or(""));
  return parts;
} catch (const sets::Unreadable&) {
  return {};
}

std::string packed(const Parts& parts) {
  zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(memory);
  zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : parts) {
    zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
    if (zip_file_add(archive, name.c_str(), source, 0) < 0) zip_source_free(source);
  }
  if (zip_close(archive) != 0) zip_discard(archive);
  zip_stat_t about{};
  zip_source_stat(memory, &about);
  std::string bytes(about.size, '\0');
  zip_source_open(memory);
  zip_source_read(memory, bytes.data(), bytes.size());
  zip_source_close(memory);
  zip_source_free(memory);
  return bytes;
}

// Whatever is read must be playable, and must export.
bool holds_for(std::string bytes) {
  const Result<sets::Harvest> found = sets::import_questions(std::move(bytes));
  if (!found) return !found.error().message.english().empty();
  const sets::Export set{found->title, found->tags, found->questions, found->pictures};
  return std::ranges::all_of(
             found->questions,
             [](const quiz::Question& each) { return quiz::check(each).has_value(); }) &&
         !(write_gift(set) + write_moodle_xml(set) + write_csv(set, false)).empty();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!holds_for({data, data + size})) std::abort();
  return 0;
}

// A zip's checksums would turn most mutations away, so mostly one part is mutated and packed again.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  Parts parts = seed % 10 == 0 ? Parts{} : unpacked({data, data + size});
  if (parts.empty()) return LLVMFuzzerMutate(data, size, room);
  std::string& part = parts[seed / 10 % parts.size()].second;
  std::vector<std::uint8_t> bytes(part.begin(), part.end());
  bytes.resize(part.size() + 256);
  bytes.resize(LLVMFuzzerMutate(bytes.data(), part.size(), bytes.size()));
  part.assign(bytes.begin(), bytes.end());
  const std::string zip = packed(parts);
  if (zip.size() > room) return size;
  std::ranges::copy(zip, data);
  return zip.size();
}
// NOLINTEND(readability-identifier-naming)
