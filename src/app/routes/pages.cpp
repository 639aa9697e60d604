#include "app/routes/pages.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <format>
#include <map>

#include "os/os.hpp"

namespace qi::app {
namespace {

// The file for an address. Only a plain name directly under /assets/ is taken from the request.
std::string file_for(std::string_view path) {
  constexpr std::string_view assets = "/assets/";
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
  if (path == "/" || path == "/join" || path.starts_with("/join/") ||
      path.starts_with("/practice/") || path.starts_with("/isles/"))
    return "index.html";
  if (path == "/teacher" || path.starts_with("/teacher/")) return "teacher.html";
  if (path.starts_with("/stage/")) return "stage.html";
  if (path == "/icon.svg") return "icon.svg";
  if (path.starts_with(assets) &&
      path.find_first_not_of(plain, assets.size()) == std::string_view::npos) {
    return std::string(path.substr(1));
  }
  return {};
}

// On Windows a name such as con.js is the console, in every folder, and reading it would never end.
Result<std::string> read_shipped(const std::filesystem::path& file) {
  if (std::error_code error; is_regular_file(file, error)) return os::read_file(file);
  return refuse(Cause::not_found, "There is no such route.");
}

}  // namespace

net::Response isle_file(const std::filesystem::path& content, const net::Request& request) {
  const std::string name = request.path.substr(isle_files_root.size());
  const std::size_t end = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-/");
  const bool is_plain = end != std::string::npos && name.substr(end) == ".json";
  if (is_plain && (name.starts_with("flood/") || name.starts_with("trials/"))) {
    if (auto bytes = read_shipped(content / name))
      return {200, "application/json", std::move(*bytes)};
  }
  return net::failure(404, say("There is no such route."));
}

net::Response page(const std::filesystem::path& folder, const net::Request& request) {
  static const std::map<std::filesystem::path, std::string> media_types{
      {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},   {".svg", "image/svg+xml"},
      {".wasm", "application/wasm"},         {".woff2", "font/woff2"}};
  const std::filesystem::path file = folder / file_for(request.path);
  const auto media_type = media_types.find(file.extension());
  const std::filesystem::path packed = file.string() + ".gz";
  const bool gzip = request.header("accept-encoding").contains("gzip") && exists(packed);
  Result<std::string> bytes = read_shipped(gzip ? packed : file);
  if (!bytes || media_type == media_types.end()) {
    return {
        404, "text/html; charset=utf-8",
        std::format(
            R"(<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">)"
            R"(<title>Quiz Isles</title><main><h1>There is no such page</h1>)"
            R"(<p><a href="{}/">Join a game</a></main>)",
            request.root)};
  }
  // A page finds everything from its base, so it works under any sub-path.
  if (file.extension() == ".html") {
    boost::replace_first(*bytes, R"(<base href=")", R"(<base href=")" + request.root);
  }
  net::Response response{200, media_type->second, std::move(*bytes), {{"Vary", "Accept-Encoding"}}};
  if (gzip) response.headers.emplace_back("Content-Encoding", "gzip");
  // An asset's name changes with its contents, so a device need never ask for it twice.
  if (request.path.starts_with("/assets/")) {
    response.headers.emplace_back("Cache-Control", "public, max-age=31536000, immutable");
  }
  return response;
}

}  // namespace qi::app
