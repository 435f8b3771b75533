#include "gpu/vulkan/instance.hpp"

#include "core/fail.hpp"
#include "gpu/device_choice.hpp"

#include <bit>
#include <cstdio>
#include <cstdlib>

namespace keel::gpu {
namespace {

constexpr const char* validation_layer = "VK_LAYER_KHRONOS_validation";

bool validation_is_requested() {
    const char* value = std::getenv("KEEL_VALIDATE");
    return value != nullptr && std::string_view(value) == "1";
}

VKAPI_ATTR VkBool32 VKAPI_CALL abort_on_message(VkDebugUtilsMessageSeverityFlagBitsEXT, VkDebugUtilsMessageTypeFlagsEXT,
                                                const VkDebugUtilsMessengerCallbackDataEXT* data, void*) {
    std::fprintf(stderr, "Vulkan validation: %s\n", data->pMessage);
    std::abort();
}

// General messages are left out: they are the loader's and drivers' remarks on hardware that Keel does not use.
constexpr VkDebugUtilsMessengerCreateInfoEXT messenger_info{
    .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
    .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
    .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
    .pfnUserCallback = abort_on_message};

Owned<VkInstance> create_instance(std::vector<const char*> extensions, bool validate) {
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pEngineName = "Keel", .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};

    // The loader hides drivers such as MoltenVK unless they are asked for.
    const auto available = list_of<VkExtensionProperties>(vkEnumerateInstanceExtensionProperties, nullptr);
    if (has_extension(available, VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
        extensions.push_back(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
        info.flags = VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
    }

    const VkValidationFeatureEnableEXT synchronisation = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT features{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                           .pNext = &messenger_info,
                                           .enabledValidationFeatureCount = 1,
                                           .pEnabledValidationFeatures = &synchronisation};
    if (validate) {
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        extensions.push_back(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
        info.pNext = &features;
        info.enabledLayerCount = 1;
        info.ppEnabledLayerNames = &validation_layer;
    }
    info.enabledExtensionCount = count_of(extensions);
    info.ppEnabledExtensionNames = extensions.data();

    VkInstance instance = VK_NULL_HANDLE;
    const VkResult result = vkCreateInstance(&info, nullptr, &instance);
    if (result == VK_ERROR_LAYER_NOT_PRESENT) {
        fail("KEEL_VALIDATE: the Vulkan validation layer is missing (apt install vulkan-validationlayers)");
    }
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER) fail_without_driver("no driver was found");
    if (result == VK_ERROR_EXTENSION_NOT_PRESENT) fail_without_driver("no driver can draw to this kind of window");
    check(result, "start");
    return {instance, [](VkInstance owned) { vkDestroyInstance(owned, nullptr); }};
}

Owned<VkDebugUtilsMessengerEXT> create_messenger(VkInstance instance) {
    const auto create = reinterpret_cast<PFN_vkCreateDebugUtilsMessengerEXT>(
        vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT"));
    const auto destroy = reinterpret_cast<PFN_vkDestroyDebugUtilsMessengerEXT>(
        vkGetInstanceProcAddr(instance, "vkDestroyDebugUtilsMessengerEXT"));
    VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
    check(create(instance, &messenger_info, nullptr, &messenger), "listen to the validation layer");
    return {messenger, [=](VkDebugUtilsMessengerEXT owned) { destroy(instance, owned, nullptr); }};
}

} // namespace

Instance::Instance(const std::optional<SurfaceSource>& source) {
    std::vector<const char*> extensions;
    if (source) {
        for (const std::string& name : source->instance_extensions) extensions.push_back(name.c_str());
    }
    const bool validate = validation_is_requested();
    instance_ = create_instance(std::move(extensions), validate);
    if (validate) messenger_ = create_messenger(get());
    if (source) {
        surface_ = {std::bit_cast<VkSurfaceKHR>(source->create_surface(get())),
                    [instance = get()](VkSurfaceKHR owned) { vkDestroySurfaceKHR(instance, owned, nullptr); }};
    }
}

} // namespace keel::gpu
