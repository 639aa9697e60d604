#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/class_list/class_list.hpp"

// What the words of a class list mean, in English, French, Spanish and Arabic.
namespace qi::formats {

// The part of a pupil's name that a heading stands for. Every word must be known, so that
// "Parent's name" and "Student ID" stand for none. The usual headings of other columns are
// `unused`.
std::optional<NamePart> part_headed(std::string_view heading);

// "Child" and "Last" are headings, but surnames too.
bool could_be_surname(std::string_view heading);

// Spanish lists give each of two surnames a column.
bool is_one_of_two_surnames(std::string_view heading);

// A title, a total or a gradebook's own row: "Class 7B", "Teacher: …", "Points Possible".
bool is_label(std::string_view text);

// A need, a sex or a role, as lists note them beside a name.
bool is_remark(std::string_view text);

bool is_role_heading(std::string_view heading);
bool is_staff_role(std::string_view role);

}  // namespace qi::formats
