#pragma once

#include "ai/vision/network.hpp"
#include "formats/disk/load.hpp"

namespace qi::ai {

// One of the JSON files that come with a model. Its exporter leaves out, or sets to null, whatever
// has its usual value. It throws BadModel.
class ModelConfig {
 public:
  explicit ModelConfig(const std::filesystem::path& file) : file_(file) {
    Result<formats::Json> json = formats::load(file, formats::parse_json_file);
    if (!json) throw BadModel(file, json.error().message.english());
    json_ = std::move(*json);
  }

  // `field` is a JSON pointer, such as "/size/width".
  template <class Value>
  [[nodiscard]] Value get(const char* field, Value usual) const {
    const formats::Json::json_pointer pointer(field);
    if (!json_.contains(pointer) || json_.at(pointer).is_null()) return usual;
    try {
      return json_.at(pointer).get<Value>();
    } catch (const formats::Json::exception& error) {
      throw BadModel(file_, error.what());
    }
  }

 private:
  std::filesystem::path file_;
  formats::Json json_;
};

}  // namespace qi::ai
