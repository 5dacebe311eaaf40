//! Where ONNX Runtime's library may be.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

const SYSTEM_FOLDERS: [&str; 6] = [
    "/usr/local/lib",
    "/usr/lib",
    "/usr/lib64",
    "/usr/lib/x86_64-linux-gnu",
    "/usr/lib/aarch64-linux-gnu",
    "/opt/homebrew/lib",
];
/// Under a Windows user's folder, by pipx's version.
const PIPX_HOMES: [&str; 3] = ["pipx", "AppData/Local/pipx/pipx", ".local/pipx"];

/// `ORT_DYLIB_PATH`, then the libraries beside the binary, in its Python environment, in pipx's
/// and in the system.
pub fn libraries() -> impl Iterator<Item = PathBuf> {
    let named = std::env::var_os("ORT_DYLIB_PATH").filter(|path| !path.is_empty());
    let binary = std::env::current_exe().and_then(std::fs::canonicalize).ok();
    let beside = binary.as_deref().and_then(Path::parent).map(Path::to_owned);
    let own = beside.as_deref().and_then(Path::parent).map(Path::to_owned);
    let python = own.into_iter().chain(pipx_environments()).flat_map(|env| python_folders(&env));
    let system = SYSTEM_FOLDERS.into_iter().filter(|_| cfg!(unix)).map(PathBuf::from);
    let found =
        beside.into_iter().chain(python).chain(system).filter_map(|folder| library_in(&folder));
    named.and_then(|path| std::path::absolute(path).ok()).into_iter().chain(found)
}

/// Where it cannot link, as on Windows, pipx copies the binary out of its environment.
fn pipx_environments() -> impl Iterator<Item = PathBuf> {
    let named = std::env::var_os("PIPX_HOME").map(PathBuf::from);
    let home = std::env::home_dir().filter(|_| cfg!(windows));
    let usual = home.into_iter().flat_map(|home| PIPX_HOMES.map(|folder| home.join(folder)));
    named.into_iter().chain(usual).map(|pipx| pipx.join("venvs").join(env!("CARGO_PKG_NAME")))
}

/// Where pip puts the `onnxruntime` package's library, under a prefix on Unix or on Windows.
fn python_folders(prefix: &Path) -> Vec<PathBuf> {
    let versions = children(&prefix.join("lib"), |name| name.starts_with("python"));
    let roots = versions.chain([prefix.join("Lib"), prefix.to_owned()]);
    roots.map(|root| root.join("site-packages/onnxruntime/capi")).collect()
}

/// The CUDA libraries that pip installed beside `library`, each after those that it needs.
pub fn cuda_libraries(library: &Path) -> Vec<PathBuf> {
    let packages = library.ancestors().nth(3).map(|site| children(&site.join("nvidia"), |_| true));
    let folders: Vec<_> = packages
        .into_iter()
        .flatten()
        .map(|package| package.join(if cfg!(windows) { "bin" } else { "lib" }))
        .collect();
    let named = |name: &str| {
        let stem = format!("{DLL_PREFIX}{name}{}", if cfg!(windows) { "64_" } else { ".so." });
        folders.iter().find_map(|folder| children(folder, |file| file.starts_with(&stem)).max())
    };
    ["cudart", "cublasLt", "cublas", "nvrtc", "curand", "nvJitLink", "cufft", "cudnn"]
        .into_iter()
        .filter_map(named)
        .collect()
}

fn library_in(folder: &Path) -> Option<PathBuf> {
    // The version stands before the suffix on macOS, and after it on Linux.
    let stem = format!("{DLL_PREFIX}onnxruntime.");
    children(folder, |name| name.starts_with(&stem) && name.contains(DLL_SUFFIX)).max()
}

fn children<F: Fn(&str) -> bool>(
    folder: &Path,
    is_wanted: F,
) -> impl Iterator<Item = PathBuf> + use<F> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(move |entry| entry.file_name().to_str().is_some_and(&is_wanted))
        .map(|entry| entry.path())
}
