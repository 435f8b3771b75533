// A library for LD_PRELOAD, with which the real programs meet a failing GPU.
#include "support/failing_vulkan.hpp"
