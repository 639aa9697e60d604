#pragma once

#include <map>

#include "sets/documents/document.hpp"
#include "sets/pdf/objects.hpp"

namespace qi::sets::pdf {

// What the codes of a font stand for, and how wide each is drawn.
class Font {
 public:
  Font(File& file, const Object& font);

  // U+FFFD, if the font does not say.
  [[nodiscard]] Letters letters(unsigned code) const;
  // As a share of the font's size.
  [[nodiscard]] double width(unsigned code) const;

  std::size_t code_size = 1;  // In bytes.
  Marks marks = 0;
  double height = 1;  // A font that is drawn by the file has a scale of its own.

 private:
  void read_encoding(const File& file, const Object& font);
  void read_map(File& file, const Object& map);
  void read_range(File& file, const Object& low, const Object& high, const Object& to);
  void read_wide_widths(File& file, const Object& list);

  std::map<unsigned, Letters> letters_;
  std::map<unsigned, double> widths_;
  double usual_width_ = 500;
  double scale_ = 0.001;
  bool is_unicode_ = false;
  std::string name_;
};

}  // namespace qi::sets::pdf
