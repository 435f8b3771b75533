#include "content/sample_files.hpp"

#include <keel/core/files.hpp>
#include <keel/terrain/save_heightmap.hpp>

#include <assimp/scene.h>
#include <sndfile.h>
#include <tiffio.h>
#include <assimp/Exporter.hpp>

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#include <algorithm>
#include <cmath>

namespace sweep::content {
namespace {

// Assimp's objects own the arrays that they are given.

template <class Vector>
aiVector3D* exported_vectors(const std::vector<Vector>& values) {
    auto* copies = new aiVector3D[values.size()];
    for (size_t at = 0; at < values.size(); ++at) {
        for (int axis = 0; axis < Vector::length(); ++axis) copies[at][axis] = values[at][axis];
    }
    return copies;
}

aiMesh* exported_mesh(const MeshData& data) {
    auto* mesh = new aiMesh;
    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mNumVertices = static_cast<unsigned>(data.positions.size());
    mesh->mVertices = exported_vectors(data.positions);
    mesh->mNormals = exported_vectors(data.normals);
    mesh->mTextureCoords[0] = exported_vectors(data.uvs);
    mesh->mNumUVComponents[0] = 2;
    mesh->mNumFaces = static_cast<unsigned>(data.indices.size() / 3);
    mesh->mFaces = new aiFace[mesh->mNumFaces];
    for (size_t face = 0; face < mesh->mNumFaces; ++face) {
        const uint32_t* corners = &data.indices[face * 3];
        mesh->mFaces[face].mNumIndices = 3;
        mesh->mFaces[face].mIndices = new unsigned[3]{corners[0], corners[1], corners[2]};
    }
    return mesh;
}

std::vector<float> heights_of(const Terrain& terrain) {
    std::vector<float> heights;
    for (int row = 0; row < terrain.samples().y; ++row) {
        for (int column = 0; column < terrain.samples().x; ++column) heights.push_back(terrain.sample(column, row));
    }
    return heights;
}

void write_tiff_heights(std::vector<float> heights, int side, const std::filesystem::path& path) {
    TIFF* file = TIFFOpen(path.string().c_str(), "w");
    require(file != nullptr, "the TIFF file is made");
    TIFFSetField(file, TIFFTAG_IMAGEWIDTH, side);
    TIFFSetField(file, TIFFTAG_IMAGELENGTH, side);
    TIFFSetField(file, TIFFTAG_BITSPERSAMPLE, 32);
    TIFFSetField(file, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    TIFFSetField(file, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(file, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
    TIFFSetField(file, TIFFTAG_ROWSPERSTRIP, 16);
    for (int row = 0; row < side; ++row) TIFFWriteScanline(file, &heights[row * size_t(side)], row, 0);
    TIFFClose(file);
}

void write_srtm_heights(const std::vector<float>& heights, const std::filesystem::path& path) {
    std::vector<uint8_t> bytes;
    for (const float height : heights) {
        bytes.push_back(static_cast<uint8_t>(static_cast<int>(height) >> 8));
        bytes.push_back(static_cast<uint8_t>(static_cast<int>(height)));
    }
    write_file(path, bytes);
}

} // namespace

void write_image_file(const Image& image, const std::filesystem::path& path) {
    if (path.extension() == ".png") return save_png(image, path);
    const std::string name = path.string();
    const void* pixels = image.pixels().data();
    constexpr int quality = 90;
    if (path.extension() == ".jpg") stbi_write_jpg(name.c_str(), image.width(), image.height(), 4, pixels, quality);
    if (path.extension() == ".bmp") stbi_write_bmp(name.c_str(), image.width(), image.height(), 4, pixels);
    if (path.extension() == ".tga") stbi_write_tga(name.c_str(), image.width(), image.height(), 4, pixels);
}

void write_model_file(const Model& model, const std::filesystem::path& path) {
    const auto count = static_cast<unsigned>(model.nodes.size());
    aiScene scene;
    scene.mRootNode = new aiNode("root");
    scene.mNumMaterials = 1;
    scene.mMaterials = new aiMaterial*[1]{new aiMaterial};
    scene.mNumMeshes = count;
    scene.mMeshes = new aiMesh*[count];
    std::vector<aiNode*> parts;
    for (unsigned part = 0; part < count; ++part) {
        scene.mMeshes[part] = exported_mesh(*model.nodes[part].mesh.data());
        scene.mMeshes[part]->mName = model.nodes[part].name + "_mesh";
        parts.push_back(new aiNode(model.nodes[part].name));
        parts.back()->mNumMeshes = 1;
        parts.back()->mMeshes = new unsigned[1]{part};
    }
    scene.mRootNode->addChildren(count, parts.data());
    std::string format = path.extension().string().substr(1);
    if (format.starts_with("gl")) format += '2';
    // As text, because Assimp 5.2 cannot read the binary FBX that it writes.
    if (format == "fbx") format += 'a';
    require(Assimp::Exporter().Export(&scene, format, path.string()) == aiReturn_SUCCESS, "the model is exported");
}

void write_height_file(const Terrain& terrain, const std::filesystem::path& path) {
    const std::vector<float> heights = heights_of(terrain);
    const int side = terrain.samples().x;
    if (path.extension() == ".png" || path.extension() == ".r16") {
        save_heightmap(terrain, path);
    } else if (path.extension() == ".r32") {
        write_file(path, std::span(reinterpret_cast<const uint8_t*>(heights.data()), heights.size() * sizeof(float)));
    } else if (path.extension() == ".hgt") {
        write_srtm_heights(heights, path);
    } else if (path.extension() == ".tif") {
        write_tiff_heights(heights, side, path);
    } else {
        Image picture(side, side);
        std::ranges::transform(heights, picture.pixels().begin(), [](float height) {
            const auto grey = static_cast<uint8_t>(height);
            return Pixel{grey, grey, grey};
        });
        write_image_file(picture, path);
    }
}

void write_sound_file(size_t seconds, unsigned seed, const std::filesystem::path& path) {
    constexpr int rate = 44100;
    Random random(seed);
    std::vector<float> samples(seconds * rate);
    for (size_t at = 0; at < samples.size(); ++at) {
        samples[at] = std::sin(static_cast<float>(at % rate) / 16) / 2 + random.range(-0.05f, 0.05f);
    }
    const int format = path.extension() == ".ogg" ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    SF_INFO info{.samplerate = rate, .channels = 1, .format = format};
    SNDFILE* file = sf_open(path.string().c_str(), SFM_WRITE, &info);
    require(file != nullptr, "the sound file is made");
    // The Vorbis encoder keeps each call's samples on the stack.
    for (size_t second = 0; second < seconds; ++second) sf_write_float(file, &samples[second * rate], rate);
    sf_close(file);
}

} // namespace sweep::content
