#pragma once

#include "ai/models/content.hpp"
#include "ai/protocol/news.hpp"
#include "ai/protocol/shelf.hpp"

namespace qi::ai {

// Downloads what is missing of a model, going on from where an earlier try stopped. It takes its
// name only once every file has its publisher's checksum. The hub is $HF_ENDPOINT or Hugging Face.
Result<> download(const Listing& listing, const Setting& setting, const Content& content,
                  const Tell& tell);

}  // namespace qi::ai
