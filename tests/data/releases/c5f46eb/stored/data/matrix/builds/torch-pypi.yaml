# Written by `envmatrix matrix refresh`, which keeps any notes and comments that you add.
schema: 1
defaults: {package: torch, channel: pypi, evidence: wheel}
rows:
- {version: '9.0.0', os: linux, arch: x86_64, flavour: cu130, sass: ['9.0'], cudnn: '9.19.0.56', pythons: ['3.12'], glibc: '2.28', source: [torch-9.0.0-cp312-cp312-manylinux_2_28_x86_64.whl version.py CUDAConfig.h METADATA]}
