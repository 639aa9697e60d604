#include "formats/text_file.hpp"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>

namespace qi::formats {

Result<std::string> read_text_file(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  int count = 0;
  const UCharsetMatch** first = ucsdet_detectAll(detector.getAlias(), &count, &status);
  const char* encoding = count > 0 ? ucsdet_getName(*first, &status) : "UTF-8";
  // ICU's first guess takes UTF-8 with a single accent for Latin-1.
  for (const UCharsetMatch* match : std::span(first, count)) {
    const bool is_utf8 = std::string_view(ucsdet_getName(match, &status)) == "UTF-8";
    if (is_utf8 && ucsdet_getConfidence(match, &status) >= 80) encoding = "UTF-8";
  }
  std::string text;
  icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding)
      .findAndReplace(u"\uFEFF", u"")
      .toUTF8String(text);
  if (text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf")) {
    return refuse(Cause::malformed,
                  "That is not plain text. Save it as a .txt file, or use the dashboard, which "
                  "reads PDF and Word files.");
  }
  return text;
}

}  // namespace qi::formats
