#pragma once

#include <chrono>

namespace qi {

// A length of time, or a moment on a room's own clock. The rules never read a real clock.
using Millis = std::chrono::milliseconds;

}  // namespace qi
