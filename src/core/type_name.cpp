#include "core/type_name.hpp"

#include <cstdlib>
#include <memory>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace keel {

std::string readable_name(const std::type_info& type) {
#if __has_include(<cxxabi.h>)
    const auto release = [](char* text) { std::free(text); };
    const std::unique_ptr<char, decltype(release)> name(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr));
    if (name) return name.get();
#endif
    return type.name();
}

} // namespace keel
