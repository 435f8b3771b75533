#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace keel::test {

/// Runs `check` once for each instruction set that the kernels were built for and this processor has.
template <class Check>
void on_every_simd_target(Check&& check) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace keel::test
