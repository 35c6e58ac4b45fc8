#include "model/devices/vulkan_layer.h"

#include "model/core/files.h"
#include "model/core/json.h"

#include <QDir>
#include <QSysInfo>

namespace pairbench {

namespace {

// Where the Vulkan loader looks for the layers that it loads unasked.
QStringList layerRoots(const Environment& environment) {
    const QString home = environment.value("HOME");
    QStringList roots{"/etc"};
    for (const auto& [variable, usual] :
         {std::pair<const char*, QString>{"XDG_CONFIG_HOME", home + "/.config"},
          {"XDG_CONFIG_DIRS", "/etc/xdg"},
          {"XDG_DATA_HOME", home + "/.local/share"},
          {"XDG_DATA_DIRS", "/usr/local/share:/usr/share"}})
        roots << (environment.value(variable).isEmpty() ? usual : environment.value(variable)).split(':');
    return roots;
}

// Older layers, such as that of Mesa 22.3, pick any GPU but the one whose address they are given. They carry
// no version, and lack this later variable.
bool knowsAddresses(const QString& manifest, const Environment& environment) {
    const QString library =
        textAt(memberOf(readJsonFile(manifest).value_or(Json()), "layer"), "library_path");
    const QStringList folders =
        library.contains('/')
            ? QStringList{QFileInfo(manifest).path()}
            : environment.value("LD_LIBRARY_PATH").split(':', Qt::SkipEmptyParts) +
                  QStringList{"/usr/lib/" + QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64") +
                                  "-linux-gnu",
                              "/usr/lib64", "/usr/lib"};
    for (const QString& folder : folders) {
        if (const Result<QByteArray> code = readFile(QDir(folder).filePath(library)))
            return code->contains("MESA_VK_DEVICE_SELECT_DEBUG");
    }
    return false;
}

} // namespace

VulkanChoice findVulkanChoice(const Environment& environment) {
    for (const QString& root :
         environment.contains("NODEVICE_SELECT") ? QStringList() : layerRoots(environment)) {
        if (const QString manifest = root + "/vulkan/implicit_layer.d/VkLayer_MESA_device_select.json";
            QFileInfo::exists(manifest))
            return knowsAddresses(manifest, environment) ? VulkanChoice::ByAddress : VulkanChoice::ByIds;
    }
    return VulkanChoice::None;
}

} // namespace pairbench
