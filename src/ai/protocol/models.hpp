#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Models as the teacher sees and chooses them.
namespace qi::ai {

BOOST_DEFINE_ENUM_CLASS(Purpose, language, objects, backgrounds)
BOOST_DEFINE_ENUM_CLASS(ModelState, absent, partial, installed)
// Other people's software, which a model may need and the teacher may have to install.
BOOST_DEFINE_ENUM_CLASS(Runtime, ollama, visual_cpp)

// Where a model that can be downloaded comes from, and on what terms.
struct Publication {
  std::string publisher;
  std::string page;
  std::string licence;
  std::optional<std::string> warning;  // To be read before the download.
};

struct ModelInfo {
  std::string name;
  std::string title;
  Purpose purpose = Purpose::language;
  ModelState state = ModelState::absent;
  std::int64_t bytes = 0;  // Until it is installed, about what it will take.
  std::int64_t bytes_here = 0;
  std::optional<Publication> origin;  // None for a model that the teacher brought.
  bool suits = true;                  // This computer has the memory and the cores for it.
  bool recommended = false;           // The download to offer for its purpose.
  bool in_use = false;
};

// An OpenAI-style server that writes and checks questions in place of a model on this computer.
struct Endpoint {
  std::string url;
  std::string model;
  std::optional<std::string> key;
};

struct ModelList {
  std::string folder;
  std::vector<ModelInfo> models;
  std::optional<Endpoint> endpoint;  // Without its key.
  std::vector<Runtime> missing;
};

// What the teacher has chosen, kept as ai.json in the data folder.
struct Preferences {
  std::vector<std::string> chosen;  // The latest first.
  std::optional<Endpoint> endpoint;
};

}  // namespace qi::ai
