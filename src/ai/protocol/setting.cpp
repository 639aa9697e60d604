#include "ai/protocol/setting.hpp"

#include <boost/url/parse.hpp>

#include "core/text.hpp"
#include "formats/disk/load.hpp"
#include "os/os.hpp"

namespace qi::ai {
namespace {

std::filesystem::path preferences_file(const Setting& setting) {
  return std::filesystem::path(setting.data) / "ai.json";
}

}  // namespace

Result<Preferences> load_preferences(const Setting& setting) {
  const std::filesystem::path file = preferences_file(setting);
  return exists(file) ? formats::load<Preferences>(file) : Preferences{};
}

Result<> save_preferences(const Setting& setting, const Preferences& preferences) {
  return os::write_file(preferences_file(setting), formats::to_text(preferences));
}

Result<Endpoint> tidy(Endpoint endpoint) {
  std::string address = trimmed(endpoint.url);
  for (const std::string_view ending : {"/", "/chat/completions"}) {
    if (address.ends_with(ending)) address.resize(address.size() - ending.size());
  }
  const auto url = boost::urls::parse_absolute_uri(address);
  if (!url || (url->scheme() != "http" && url->scheme() != "https") || url->host().empty() ||
      url->has_userinfo() || url->has_query()) {
    return refuse(Cause::malformed,
                  "The server's address must look like http://HOST:PORT/v1 or https://HOST/v1.");
  }
  if (url->path().empty()) address += "/v1";
  if (one_line(endpoint.model).empty()) {
    return refuse(Cause::malformed, "Give the name of a model that the server has.");
  }
  const std::string key = one_line(endpoint.key.value_or(""));
  endpoint = {address, one_line(endpoint.model), key.empty() ? std::nullopt : std::optional{key}};
  return endpoint;
}

}  // namespace qi::ai
