#pragma once

#include <keel/assets/image.hpp>

#include <filesystem>
#include <memory>

namespace keel {

enum class Filter { Smooth, Nearest };
enum class Wrap { Repeat, Clamp, Mirror };

struct Sampling {
    Filter filter = Filter::Smooth;
    Wrap wrap_u = Wrap::Repeat;
    Wrap wrap_v = Wrap::Repeat;
    bool mipmaps = true;

    bool operator==(const Sampling&) const = default;
};

/// An image to draw with. Copies share it, and a renderer keeps its own copy for as long as any of them lives.
/// UV (0, 0) is the top left corner. The default is no texture, which draws as white.
class Texture {
public:
    Texture() = default;
    /// Throws if the image is empty.
    Texture(Image image, Sampling sampling = {});

    /// The same pixels, sampled another way.
    Texture with(Sampling sampling) const;

    explicit operator bool() const { return image_ != nullptr; }
    /// Null for no texture.
    const std::shared_ptr<const Image>& image() const { return image_; }
    const Sampling& sampling() const { return sampling_; }

    bool operator==(const Texture&) const = default;

private:
    friend Texture load_texture(const std::filesystem::path& path, Sampling sampling);

    std::shared_ptr<const Image> image_;
    Sampling sampling_;
};

Texture load_texture(const std::filesystem::path& path, Sampling sampling = {});

} // namespace keel
