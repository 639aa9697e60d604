#include "app/routes/common/arguments.hpp"

namespace qi::app {

Result<UploadedPicture> UploadedPicture::read(const Visit& visit) {
  const std::optional<std::string_view> file = visit.request.form_part("file");
  if (!file) return refuse(Cause::malformed, "Send the picture as the multipart field \"file\".");
  return formats::read_picture(*file).transform(
      [](formats::Picture picture) { return UploadedPicture{std::move(picture)}; });
}

}  // namespace qi::app
