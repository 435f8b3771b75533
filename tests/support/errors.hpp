#pragma once

#include <keel/core/error.hpp>

#include <gmock/gmock.h>

#include <string>

namespace keel::test {

/// The message of the keel::Error that `action` throws, or "(no error)".
template <class Action>
std::string error_from(Action&& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

} // namespace keel::test

/// Expects `statement` to throw a keel::Error whose message contains `text`.
#define EXPECT_ERROR(statement, text) \
    EXPECT_THAT(::keel::test::error_from([&] { (void)(statement); }), ::testing::HasSubstr(text))
