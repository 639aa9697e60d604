#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "sets/documents/document.hpp"
#include "sets/reading/xml.hpp"

namespace qi::sets {

// What a Word file's styles and automatic numbering make of its paragraphs.
class WordStyles {
 public:
  explicit WordStyles(Archive& archive);

  struct Look {
    Marks marks = 0;
    std::string list;
    std::size_t level = 0;
    bool is_heading = false;
  };

  // From a paragraph's <pPr>.
  [[nodiscard]] Look of_paragraph(const Element& settings) const;
  // From a run's <rPr>, within its paragraph's marks.
  [[nodiscard]] Marks of_run(const Element& settings, Marks around) const;
  // Counts one more item of a list, and gives its label, such as "b)".
  std::string next_label(const Look& look);

 private:
  static constexpr std::size_t levels = 9;

  struct Level {
    std::string format;
    std::string pattern;
    int start = 1;
  };

  // Lists of one design count on from each other, unless one says where it starts.
  struct Design {
    std::array<Level, levels> level;
    std::array<std::optional<int>, levels> count;
  };

  struct List {
    std::string design;
    std::array<std::optional<Level>, levels> own;
    std::array<std::optional<int>, levels> restart;
  };

  void read_numbering(const Element& element);
  // A style and those that it is based on, the most basic first.
  [[nodiscard]] std::vector<const Element*> chain_of(std::string id) const;

  std::map<std::string, Element> styles_;
  std::map<std::string, Design> designs_;
  std::map<std::string, List> lists_;
};

// From the <shd> among the settings of a run, a paragraph or a cell.
Marks shading_in(const Element& settings);

bool is_switched_on(const Element& setting);

}  // namespace qi::sets
