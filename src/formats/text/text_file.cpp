#include "formats/text/text_file.hpp"

#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include <memory>

#include "core/unicode.hpp"

namespace qi::formats {

Result<std::string> read_text_file(std::string bytes) {
  const int size = static_cast<int>(bytes.size());
  // ICU's detector takes UTF-8 with a single accent for Latin-1, so it is asked only about the
  // rest.
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), size, &status);
  if (status == U_INVALID_CHAR_FOUND || bytes.contains('\0')) {
    status = U_ZERO_ERROR;
    const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(
        ucsdet_open(&status), ucsdet_close);
    ucsdet_setText(detector.get(), bytes.data(), size, &status);
    const UCharsetMatch* match = ucsdet_detect(detector.get(), &status);
    bytes =
        unicode::to_utf8(bytes, match != nullptr ? ucsdet_getName(match, &status) : "windows-1252");
  }
  if (bytes.starts_with("\ufeff")) bytes.erase(0, 3);
  if (bytes.contains('\0') || bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf")) {
    return refuse(Cause::malformed,
                  "That is not plain text. Save it as a .txt file, or use the dashboard, which "
                  "reads PDF and Word files.");
  }
  return bytes;
}

}  // namespace qi::formats
