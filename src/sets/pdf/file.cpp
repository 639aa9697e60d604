#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <set>

#include "sets/pdf/objects.hpp"
#include "sets/reading/limits.hpp"

namespace qi::sets::pdf {
namespace {

using enum Object::Type;

std::size_t values_in(const Object& object) {
  std::size_t count = 1;
  for (const Object& item : object.items) count += values_in(item);
  return count;
}

std::string from_base85(std::string_view text) {
  std::string bytes;
  std::uint32_t value = 0;
  int count = 0;
  const auto put = [&](int size) {
    for (int at = 0; at < size; ++at) bytes += static_cast<char>(value >> (24U - 8 * at));
    value = count = 0;
  };
  for (const char letter : text.substr(0, text.find('~'))) {
    if (letter == 'z') put(4);
    if (letter < '!' || letter > 'u') continue;
    value = 85 * value + (letter - '!');
    if (++count == 5) put(4);
  }
  for (int pad = count; count > 0 && pad < 5; ++pad) value = 85 * value + 84;
  put(count - 1);
  return bytes;
}

// The stated length may be kept elsewhere, or be wrong.
std::string_view take_stream(std::string_view& rest, const Object& length) {
  if (rest.starts_with('\r')) rest.remove_prefix(1);
  if (rest.starts_with('\n')) rest.remove_prefix(1);
  std::size_t size = length.is(number) ? std::max(length.whole(), 0) : rest.size();
  if (size >= rest.size() || !rest.substr(size, 12).contains("endstream"))
    size = std::min(rest.find("endstream"), rest.size());
  const std::string_view stream = rest.substr(0, size);
  rest.remove_prefix(size);
  return stream;
}

}  // namespace

File::File(std::string_view bytes) {
  Scanner scanner(bytes);
  std::array<int, 2> numbers{};
  Object* last = nullptr;
  const auto read_trailer = [&](const Object& trailer) {
    if (!trailer.entry("Encrypt").is(none)) {
      throw Unreadable(say(
          "That PDF is locked against copying. Print it to a new PDF, or import its Word file."));
    }
    if (!trailer.entry("Root").is(none)) root_ = trailer.entry("Root");
  };
  for (Object token = scanner.next(); !token.is(none); token = scanner.next()) {
    if (token.is(number)) numbers = {numbers[1], token.whole()};
    if (!token.is(word)) continue;
    if (token.text == "obj") {
      keep(numbers[0], scanner.next());
      last = &objects_[numbers[0]];
    } else if (token.text == "trailer") {
      read_trailer(scanner.next());
    } else if (token.text == "stream" && last != nullptr) {
      last->stream = take_stream(scanner.rest, last->entry("Length"));
      const Object stream = *std::exchange(last, nullptr);
      if (stream.entry("Type").text == "XRef") read_trailer(stream);
      if (stream.entry("Type").text == "ObjStm") unpack(stream);
    }
  }
}

void File::keep(int place, Object object) {
  keep_within(values_ += values_in(object), most_cells, say("parts"));
  objects_[place] = std::move(object);
}

// Many objects can be packed in one stream, after a list of their numbers.
void File::unpack(const Object& stream) {
  const std::string data = data_of(stream);
  const auto first = std::min<std::size_t>(std::max(get(stream, "First").whole(), 0), data.size());
  Scanner index(std::string_view(data).substr(0, first));
  for (Object place = index.next(); place.is(number); place = index.next()) {
    const std::size_t start = first + std::max(index.next().whole(), 0);
    if (start >= data.size()) return;
    Scanner scanner(std::string_view(data).substr(start));
    keep(place.whole(), scanner.next());
    spend(data.size() - start - scanner.rest.size());
  }
}

const Object& File::resolved(const Object& object) const {
  static const Object nothing;
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): callers pass what the file holds.
  if (!object.is(reference)) return object;
  const auto found = objects_.find(object.whole());
  return found == objects_.end() ? nothing : found->second;
}

void File::spend(std::size_t bytes) {
  if ((spent_ += bytes) <= largest_unpacked) return;
  throw Unreadable(say("The file unpacks to more than {} MB. Split it into smaller ones.",
                       largest_unpacked / megabyte),
                   Cause::too_large);
}

// What comes before a fault is kept.
std::string File::inflated(std::string_view packed) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(std::to_address(packed.begin()));
  stream.avail_in = static_cast<uInt>(packed.size());
  if (inflateInit(&stream) != Z_OK) return "";
  const std::unique_ptr<z_stream, int (*)(z_stream*)> open(&stream, inflateEnd);
  std::string bytes;
  std::array<char, 16384> buffer{};
  for (int status = Z_OK; status == Z_OK;) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = buffer.size();
    status = inflate(&stream, Z_NO_FLUSH);
    spend(buffer.size() - stream.avail_out);
    bytes.append(buffer.data(), buffer.size() - stream.avail_out);
  }
  return bytes;
}

std::vector<std::string> File::filters_of(const Object& stream) const {
  const Object& filter = get(stream, "Filter");
  std::vector<std::string> names;
  if (filter.is(name)) names.push_back(filter.text);
  for (const Object& each : filter.items | std::views::take(4)) names.push_back(each.text);
  return names;
}

std::string File::data_of(const Object& stream) {
  constexpr std::size_t least_cost = 500;
  spend(std::max(stream.stream.size(), least_cost));
  std::string data(stream.stream);
  for (const std::string& filter : filters_of(stream)) {
    if (filter == "FlateDecode") {
      data = inflated(data);
    } else if (filter == "ASCII85Decode") {
      data = from_base85(data);
      spend(data.size());
    } else if (filter != "DCTDecode") {
      return "";
    }
  }
  return data;
}

std::vector<File::Page> File::pages() const {
  std::vector<Page> pages;
  std::set<const Object*> seen;
  const Object& top = get(resolved(root_), "Pages");
  std::vector<Page> waiting{{&top, &top, &top}};
  while (!waiting.empty()) {
    Page node = waiting.back();
    waiting.pop_back();
    if (!seen.insert(node.page).second) continue;
    if (const Object& own = get(*node.page, "Resources"); !own.is(none)) node.resources = &own;
    if (const Object& own = get(*node.page, "MediaBox"); !own.is(none)) node.box = &own;
    const Object& kids = get(*node.page, "Kids");
    if (kids.is(none) && node.page->is(dictionary)) pages.push_back(node);
    keep_within(pages.size(), most_pages, say("pages"));
    if (!seen.insert(&kids).second) continue;
    for (const Object& kid : kids.items | std::views::reverse)
      waiting.push_back({&resolved(kid), node.resources, node.box});
  }
  return pages;
}

}  // namespace qi::sets::pdf
