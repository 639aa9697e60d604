#pragma once

#include <string_view>

#include "sets/documents/document.hpp"
#include "sets/reading/harvest.hpp"

namespace qi::sets {

struct Pdf {
  Document document;
  FindPicture find;  // It needs the file's bytes for as long as it lives.
};

// The lines of a PDF, less its running heads and page numbers. Refuses one that holds no text.
Pdf read_pdf(std::string_view bytes);

}  // namespace qi::sets
