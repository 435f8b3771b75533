#include "glsl/hosts.hpp"

#include "core/fail.hpp"

#include <array>

namespace keel::glsl {
namespace {

struct EmbeddedHost {
    std::string_view name;
    const char* source;
};

#include "embedded_hosts.inc"

} // namespace

std::string_view host_source(std::string_view name) {
    for (const EmbeddedHost& host : embedded_hosts) {
        if (host.name == name) return host.source;
    }
    fail("{}: this shader cannot call a user's", name);
}

} // namespace keel::glsl
