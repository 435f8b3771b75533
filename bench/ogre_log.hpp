#pragma once

#include <OgreLogManager.h>

namespace bench {

/// It must be there before the Root, which would otherwise make one that prints.
struct SilentLog : Ogre::LogManager {
    SilentLog() { createLog("", true, false, true); }
};

} // namespace bench
