// Feeds the importer mutations of some files, and keeps those that reach new code to mutate
// further. Usage: import_fuzz LAST_INPUT SECONDS FILE... Each input is written to LAST_INPUT first,
// so that is the one at fault when this stops early.
#include <zip.h>

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <fstream>
#include <iostream>
#include <span>

#include "core/random.hpp"
#include "os/os.hpp"
#include "sets/export/export.hpp"
#include "sets/import/import.hpp"
#include "sets/reading/archive.hpp"
#include "support/mutate.hpp"

namespace {

using namespace qi;
using Clock = std::chrono::steady_clock;

std::array<bool, 1U << 20U> reached;
std::size_t branches = 0;

// A zip's checksums would turn most mutations away, so its parts are mutated and packed again.
// A plain file is one part with no name.
using Input = std::vector<std::pair<std::string, std::string>>;

Input parts_of(const std::string& bytes) {
  constexpr std::size_t longest = 4000;
  if (!bytes.starts_with("PK"))
    return {
        {"", bytes.starts_with('<') || bytes.starts_with('{') ? bytes : bytes.substr(0, longest)}};
  sets::Archive archive(bytes);
  Input input;
  for (const std::string& name : std::views::keys(archive.files()))
    input.emplace_back(name, archive.read(name).value());
  return input;
}

void write(const Input& input, const char* path) {
  std::ofstream(path, std::ios::binary)
      << (input.front().first.empty() ? input.front().second : "");
  if (input.front().first.empty()) return;
  zip_t* archive = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : input) {
    const zip_int64_t place = zip_file_add(
        archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_set_file_compression(archive, place, ZIP_CM_STORE, 0);
  }
  zip_close(archive);
}

// Whatever is read must be playable, and must export.
bool holds_for(const char* path) {
  const Clock::time_point began = Clock::now();
  const Result<sets::Harvest> found = os::read_file(path).and_then(
      [](std::string bytes) { return sets::import_questions(std::move(bytes)); });
  if (Clock::now() - began > std::chrono::seconds{10}) return false;
  if (!found) return !found.error().message.english().empty();
  const sets::Export set{found->title, found->tags, found->questions, found->pictures};
  return std::ranges::all_of(
             found->questions,
             [](const quiz::Question& each) { return quiz::check(each).has_value(); }) &&
         !(write_gift(set) + write_moodle_xml(set) + write_csv(set, false)).empty();
}

int fuzz(std::span<char*> arguments) {
  std::vector<Input> inputs;
  for (const char* file : arguments.subspan(3))
    inputs.push_back(parts_of(os::read_file(file).value()));
  const Clock::time_point end = Clock::now() + std::chrono::seconds{std::stoi(arguments[2])};
  Random random(std::chrono::system_clock::now().time_since_epoch().count());
  std::size_t runs = 0;
  for (; Clock::now() < end; ++runs) {
    // The smaller of two, since small inputs run faster.
    Input input =
        std::ranges::min({random.pick(inputs), random.pick(inputs)}, {},
                         [](const Input& each) { return each.size() * each.back().second.size(); });
    for (std::size_t count = 1 + random.below(4); count > 0; --count) {
      test::mutate(input[random.below(input.size())].second,
                   random.pick(random.pick(inputs)).second, random);
    }
    write(input, arguments[1]);
    const std::size_t before = branches;
    if (!holds_for(arguments[1])) return 1;
    if (branches > before) inputs.push_back(std::move(input));
  }
  std::cout << runs << " inputs reached " << branches << " branches, and none was at fault.\n";
  return 0;
}

}  // namespace

// The compiler calls this at each branch of the readers.
extern "C" void __sanitizer_cov_trace_pc() {  // NOLINT
  bool& seen =
      reached[std::bit_cast<std::size_t>(__builtin_return_address(0)) / 4 % reached.size()];
  branches += std::exchange(seen, true) ? 0 : 1;
}

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): that is a finding.
  if (argc > 3) return fuzz({argv, static_cast<std::size_t>(argc)});
  std::cerr << "Give a number of seconds, and some question files to start from.\n";
  return 2;
}
