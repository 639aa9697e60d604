#pragma once

#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

// The values that a PDF is made of. Whatever is missing or damaged reads as empty.
namespace qi::sets::pdf {

struct Object {
  enum class Type { none, number, string, name, word, array, dictionary, reference };

  Type type = Type::none;
  double number = 0;
  std::string text;
  std::vector<Object> items;  // In a dictionary, each name and then its value.
  std::string_view stream;    // As it is in the file.

  [[nodiscard]] bool is(Type wanted) const { return type == wanted; }
  [[nodiscard]] int whole() const;
  // A dictionary's value, which may be a reference.
  [[nodiscard]] const Object& entry(std::string_view name) const;
};

// Reads the values of a file, a page's content or a font's map, one after another.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest(text) {}

  // `none` at the end.
  Object next(int depth = 0);

  std::string_view rest;

 private:
  void skip_blanks();
  std::string_view take_word();
  Object take_string();
  Object take_hex();
  Object take_items(Object::Type type, std::string_view close, int depth);

  std::size_t parts_ = 0;
};

// The file is read from end to end, and not through its index, which is often wrong.
class File {
 public:
  explicit File(std::string_view bytes);

  [[nodiscard]] const Object& resolved(const Object& object) const;
  [[nodiscard]] const Object& get(const Object& dictionary, std::string_view name) const {
    return resolved(dictionary.entry(name));
  }
  // The names of a stream's filters.
  [[nodiscard]] std::vector<std::string> filters_of(const Object& stream) const;
  // A stream, unpacked as far as it can be: a JPEG stays one.
  std::string data_of(const Object& stream);
  // Counts work against the limit on what a file may unpack to.
  void spend(std::size_t bytes);

  struct Page {
    const Object* page = nullptr;
    const Object* resources = nullptr;
    const Object* box = nullptr;
  };

  [[nodiscard]] std::vector<Page> pages() const;

 private:
  void keep(int number, Object object);
  void unpack(const Object& stream);
  std::string inflated(std::string_view packed);

  std::map<int, Object> objects_;
  Object root_;
  std::size_t spent_ = 0;
  std::size_t values_ = 0;
};

}  // namespace qi::sets::pdf
