// The importer as a target for libFuzzer. ./run fuzz builds and starts it.
#include <zip.h>
#include <zlib.h>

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

std::string mutated(const std::string& text) {
  std::vector<std::uint8_t> bytes(text.begin(), text.end());
  bytes.resize(text.size() + 256);
  bytes.resize(LLVMFuzzerMutate(bytes.data(), text.size(), bytes.size()));
  return {bytes.begin(), bytes.end()};
}

// Nothing, if zlib fails.
std::string through(decltype(compress) change, const std::string& text) {
  const std::vector<Bytef> from(text.begin(), text.end());
  std::vector<Bytef> to(sets::megabyte / 4);
  uLongf size = to.size();
  to.resize(change(to.data(), &size, from.data(), from.size()) == Z_OK ? size : 0);
  return {to.begin(), to.end()};
}

// The reader finds a stream's end even when its stated length is wrong.
std::string with_stream_mutated(std::string pdf, unsigned seed) {
  const std::size_t word = pdf.rfind("stream", pdf.find("endstream", seed % pdf.size()));
  const std::size_t start = pdf.find('\n', word) + 1;
  const std::size_t size = pdf.find("endstream", start) - start;
  const std::string inner = through(uncompress, pdf.substr(start, size));
  return inner.empty() ? "" : pdf.replace(start, size, through(compress, mutated(inner)));
}

std::string with_part_mutated(Parts parts, unsigned seed) {
  if (parts.empty()) return "";
  std::string& part = parts[seed % parts.size()].second;
  part = mutated(part);
  return packed(parts);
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

// Compression would turn most mutations away, so mostly one part of a zip, or one stream of a PDF,
// is mutated and packed again.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
  if (seed % 5 == 0) return LLVMFuzzerMutate(data, size, room);
  const std::string file(data, data + size);
  const std::string changed = file.starts_with("%PDF")
                                  ? with_stream_mutated(file, seed / 5)
                                  : with_part_mutated(unpacked(file), seed / 5);
  if (changed.empty() || changed.size() > room) return LLVMFuzzerMutate(data, size, room);
  std::ranges::copy(changed, data);
  return changed.size();
}
// NOLINTEND(readability-identifier-naming)
