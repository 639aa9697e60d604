#pragma once

#include <boost/describe/enum.hpp>
#include <span>
#include <string>
#include <vector>

#include "formats/pictures/picture.hpp"
#include "quiz/question.hpp"

// Files of questions. Only JSON keeps everything: fitting.hpp says what the others lose.
namespace qi::sets {

BOOST_DEFINE_ENUM_CLASS(ExportFormat, json, csv, gift, xml)

struct Export {
  std::string title;
  std::vector<std::string> tags;
  std::span<const quiz::Question> questions;
  const formats::Pictures& pictures;

  // The bytes of a picture or a sound, or null.
  [[nodiscard]] const std::string* media(const std::string& id) const {
    const auto found = pictures.find(id);
    return found == pictures.end() ? nullptr : &found->second;
  }
};

std::string write_json(const Export& set);
std::string write_csv(const Export& set, bool semicolons);
std::string write_gift(const Export& set);
std::string write_moodle_xml(const Export& set);

}  // namespace qi::sets
