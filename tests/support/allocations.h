#pragma once

#include <cstddef>

namespace sinew::test {

/// How many times this thread has called any form of operator new.
std::size_t allocationCount();

} // namespace sinew::test
