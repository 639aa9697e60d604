#pragma once

namespace qi::formats {

// In pixels. Thirty devices fetch each picture, so a larger one is scaled down to this.
constexpr int longest_side = 1920;

}  // namespace qi::formats
