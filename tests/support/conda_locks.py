"""What conda-lock would write."""

import yaml


def conda_lock_of(from_conda, from_pip=()):
    packages = [
        {
            "name": name,
            "version": build.partition("-")[0],
            "manager": "conda",
            "dependencies": {"python": "*"} if name != "python" else {"cudnn": "*"},
            "url": f"https://me:secret@h/conda-forge/linux-64/{name}-{build}.conda",
            "hash": {"md5": "11", "sha256": "22"},
        }
        for name, build in sorted(from_conda.items())
    ]
    packages += [
        {"name": name, "version": "1", "manager": "pip", "dependencies": dict.fromkeys(needs, "*")}
        | {"url": f"https://h/{name}-1-py3-none-any.whl", "hash": {"sha256": "33"}}
        for name, needs in from_pip
    ]
    return yaml.safe_dump({"version": 1, "package": packages})
