from zipfile import ZipFile, ZipInfo


def beside(zipped: ZipFile, main: str) -> dict[str, ZipInfo]:
    """The files by their paths from `main`'s folder. Unpacking and zipping again adds folders."""
    files = {each.filename.replace("\\", "/"): each for each in zipped.infolist()}
    folders = [path.removesuffix(main) for path in files if path.rpartition("/")[2] == main]
    folder = folders[0] if len(folders) == 1 else ""
    return {
        path.removeprefix(folder): each for path, each in files.items() if path.startswith(folder)
    }
