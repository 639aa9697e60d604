#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"

// A list of pupils, pasted from a document or a spreadsheet. docs/files.md has the rules.
namespace qi::formats {

// What a column holds. A preferred name is used in the rows that have one.
BOOST_DEFINE_ENUM_CLASS(NamePart, unused, whole, given, family, preferred_given, preferred_family)

struct ListLayout {
  std::vector<NamePart> parts;
  bool has_heading = false;
};

// A list as it was understood. With a fault it cannot be saved, and `layout` is only a guess.
struct ListReading {
  std::vector<std::vector<std::string>> sample;  // Any heading, and the first few rows.
  ListLayout layout;
  std::vector<std::string> names;
  std::vector<std::string> left_out;  // The lines that name no pupil.
  std::optional<Phrase> fault;
};

// `names` is a list as it was pasted, and `layout` the teacher's own choice of its columns.
struct NewClass {
  std::string name;
  std::string names;
  std::optional<ListLayout> layout;
};
struct NewPupils {
  std::string names;
  std::optional<ListLayout> layout;
};
struct ClassChange {
  std::string name;
};

ListReading preview_class_list(std::string_view pasted, const std::optional<ListLayout>& chosen);

Result<std::vector<std::string>> read_class_list(std::string_view pasted,
                                                 const std::optional<ListLayout>& chosen = {});

}  // namespace qi::formats
