# Public reports, model-labelled. Program output is as printed; prose is reworded.
- name: 4k-upscaler-torchscript-32bit
  source: https://github.com/nvidia-cosmos/cosmos-transfer1/issues/150
  report: |
    the 4K upscaler fails with RuntimeError: input tensor must fit into 32-bit index math
        x0 = torch.to(torch.pad(x, _8, "reflect"), 15)
                      ~~~~~~~~~ <--- HERE
    Traceback of TorchScript, original code (most recent call last):
    /usr/local/lib/python3.10/dist-packages/torch/nn/functional.py(4552): pad
  facts: {os: linux}
  cause: tensor-too-large
  confirmed: false
- name: action-classification-3080ti
  source: https://github.com/towhee-io/towhee/issues/1393
  report: |
    action classification operator fails on the GPU
    /home/user/env/lib/python3.8/site-packages/torch/cuda/__init__.py:145: UserWarning:
    NVIDIA GeForce RTX 3080 Ti with CUDA capability sm_86 is not compatible with the current PyTorch installation.
    The current PyTorch install supports CUDA capabilities sm_37 sm_50 sm_60 sm_70.
    If you want to use the NVIDIA GeForce RTX 3080 Ti GPU with PyTorch, please check the instructions at https://pytorch.org/get-started/locally/

      warnings.warn(incompatible_device_warn.format(device_name, capability, " ".join(arch_list), device_name))
    2022-06-15 16:54:11,212 - 139914592651072 - test_action_classification.py-test_action_classification:56 - ERROR: Fail to run pytorchvideo - {'model_name': 'c2d_r50'}
    ERROR MESSAGE: Unable to find a valid cuDNN algorithm to run convolution
  facts: {os: linux, gpu: NVIDIA GeForce RTX 3080 Ti}
  cause: arch-too-new
  confirmed: false
- name: affine-grid-batch-65536
  source: https://github.com/pytorch/pytorch/issues/16365
  report: |
    affine_grid on GPU crashes with a batch of 256*256. one less works, CPU works
      File "/home/user/anaconda3/envs/env/lib/python3.7/site-packages/torch/nn/functional.py", line 2615, in affine_grid
        return vision.affine_grid_generator(theta, size)
      File "/home/user/anaconda3/envs/env/lib/python3.7/site-packages/torch/nn/_functions/vision.py", line 10, in affine_grid_generator
        ret = torch.cudnn_affine_grid_generator(theta, N, C, H, W)
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, python: '3.7'}
  cause: tensor-too-large
  also_ok: [known-bug]
  confirmed: false
- name: affine-grid-notebook-torch101
  source: https://github.com/pytorch/pytorch/issues/16935
  report: |
    pytorch 1.0.1.post2, F.affine_grid fails. no error with torch.backends.cudnn.enabled=False but then it's slow
          1 theta=torch.Tensor([[[1,1,1],[1,1,1]]]).cuda()
          2 import torch.nn.functional as F
    ----> 3 F.affine_grid(theta, torch.Size((1, 3, 2, 2)))

    ~/anaconda3/lib/python3.6/site-packages/torch/nn/_functions/vision.py in affine_grid_generator(theta, size)
          8     if theta.is_cuda and cudnn.enabled and cudnn.is_acceptable(theta) and len(size) == 4:
          9         N, C, H, W = size
    ---> 10         ret = torch.cudnn_affine_grid_generator(theta, N, C, H, W)
         11     else:
         12         ret = torch.affine_grid_generator(theta, size)

    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  facts: {python: '3.6', torch: 1.0.1.post2}
  cause: known-bug
  also_ok: [arch-too-new]
  confirmed: false
- name: after-checkpoint-cnn-infer
  source: https://github.com/AILab-CVC/Make-Your-Video/issues/4
  report: |
    WSL2 Ubuntu 22.04, PyTorch 2.0.0. just after the checkpoint loads
    Error: Could not load library libcudnn_cnn_infer.so.8
  facts: {torch: 2.0.0}
  cause: library-missing
- name: alphadou-4090d-plan-failed
  source: https://github.com/RuBP17/AlphaDou/issues/6
  report: |
    /root/miniconda3/envs/env/lib/python3.12/site-packages/torch/nn/modules/conv.py:306: UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED (Triggered internally at /opt/conda/conda-bld/pytorch_1712608847532/work/aten/src/ATen/native/cudnn/Conv_v8.cpp:919.)
      return F.conv1d(input, weight, bias, self.stride,
    ubantu22.04，4090D，驱动550.67，pytorch 2.3，cuda 12.1，cuDNN8.9。后来换 2.1 + 11.8 /12.1 也还是有
  facts: {os: linux, driver: '550.67', python: '3.12', torch: '2.3'}
  cause: known-bug
  confirmed: false
- name: amp-lstm-bad-param-torch16
  source: https://github.com/pytorch/pytorch/issues/42229
  report: |
    pytorch1.6, ubuntu20.0. LSTM network, forward inside torch.cuda.amp.autocast() gives
    CUDNN_STATUS_BAD_PARAM
    normal precision is ok
  facts: {os: linux, torch: '1.6'}
  cause: known-bug
- name: animate-plan-failed-wrapped-lines
  source: https://github.com/KlingAIResearch/LivePortrait/issues/47
  report: |
    shows up when I animate. did git pull and reinstalled the requirements
    I:\app\venv\lib\site-packages\torch\nn
    \modules\conv.py:605: UserWarning: Plan failed with a cudnnException:
    CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed
    cudnn_status: CUDNN_STATUS_NOT_SUPPORTED (Triggered internally at
    ..\aten\src\ATen\native\cudnn\Conv_v8.cpp:919.)
      return F.conv3d(
    Dump to animations/s10--d5_concat.mp4
  facts: {os: windows}
  cause: known-bug
  confirmed: false
- name: applio-long-audio-conversion
  source: https://github.com/IAHispano/Applio/issues/1012
  report: |
    Applio 3.2.8 on Windows 11, inference on a long audio file
    An error occurred during audio conversion: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
  facts: {os: windows}
  cause: tensor-too-large
- name: audiocraft-cudnn-8600
  source: https://github.com/facebookresearch/audiocraft/issues/186
  report: |
    RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (8, 7, 0) but found runtime version (8, 6, 0). PyTorch already comes bundled with cuDNN. One option to resolving this error is to ensure PyTorch can find the bundled cuDNN.Looks like your LD_LIBRARY_PATH contains incompatible version of cudnnPlease either remove it from the path or install cudnn (8, 7, 0)
    torch.__version__: '2.0.1+cu118'
    torch.backends.cudnn.version(): 8600
    I thought torch ships its own cudnn? how do I upgrade it
  facts: {cuda: '11.8'}
  cause: library-shadowed
  confirmed: false
- name: backprop-torch14-not-supported
  source: https://github.com/podgorskiy/ALAE/issues/39
  report: |
    fails in backprop. PyTorch v1.4.0, one GPU. I put contiguous() after every view and reshape already
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
  facts: {torch: 1.4.0}
  cause: known-bug
- name: bare-mapping-error
  source: https://github.com/mrnabati/CenterFusion/issues/53
  report: |
    RuntimeError: cuDNN error: CUDNN_STATUS_MAPPING_ERROR
    has anybody else had this?
  cause: arch-too-new
  also_ok: [not-environment, out-of-memory]
- name: bark-windows-cudnn-87-vs-86
  source: https://github.com/JonathanFly/bark/issues/46
  report: |
    bark fails right before it writes the audio
    Loading fine model from C:\Users\user\.cache\suno\bark_v0\fine_2.pt to cpu
    RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (8, 7, 0) but found runtime version (8, 6, 0). PyTorch already comes bundled with cuDNN. One option to resolving this error is to ensure PyTorch can find the bundled cuDNN.
  facts: {os: windows}
  cause: library-shadowed
  confirmed: false
- name: batchnorm-eval-not-supported
  source: https://github.com/pytorch/pytorch/issues/19911
  report: |
    BatchNorm2d(1) on torch.rand(65536, 1, 1, 1). works if I take out bn.eval()
    RuntimeError: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
     - PyTorch Version (e.g., 1.0): 1.0.1
     - OS (e.g., Linux): Linux
     - How you installed PyTorch (`conda`, `pip`, source): conda
     - Python version: 3.6.6
     - CUDA/cuDNN version: CUDA 10/ cuDNN7.4.1
     - GPU models and configuration: GTX1080ti
  facts: {os: linux, python: 3.6.6, torch: 1.0.1, cuda: '10'}
  cause: tensor-too-large
  also_ok: [known-bug]
- name: batchnorm-one-server-bad-param
  source: https://github.com/pytorch/pytorch/issues/1623
  report: |
    two linux servers, my code runs on one and not the other. fails in batch norm, convolutions are ok, cpu is ok, tensorflow is ok
    RuntimeError: CUDNN_STATUS_BAD_PARAM
    failing one: Pytorch 0.1.12, Nvidia driver 375.26, cuda 8.0.61, cudnn 5.1.10
    working one: Nvidia driver 367.48, cuda 8.0.44, cudnn 5.1.5
  facts: {os: linux, driver: '375.26', torch: 0.1.12, cuda: 8.0.61}
  cause: known-bug
- name: batchnorm1d-eval-70000
  source: https://github.com/pytorch/pytorch/issues/29744
  report: |
    pytorch 1.3, torch.version.cuda 10.1.243, cudnn 7603
    x = torch.rand(70000, 1, 2).cuda()
    bn = nn.BatchNorm1d(1)
    bn.cuda()
    bn.eval()
    xbn = bn(x)
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
    fine with 60000, or in train mode, or with a 2d input
  facts: {torch: '1.3', cuda: 10.1.243}
  cause: tensor-too-large
  also_ok: [known-bug]
  confirmed: false
- name: big-3d-unet-benchmark-mode
  source: https://github.com/pytorch/pytorch/issues/16831
  report: |
    cuDNN error: CUDNN_STATUS_INTERNAL_ERROR with cudnn.benchmark = True
    fails on pytorch 1.0.1.post2 (cuDNN 7402) and on the nightly, 0.4.1 was ok
    very large 3D UNet, 224x224x224 inputs, needs a 32GB card. 128x128x128 doesn't crash
  facts: {torch: 1.0.1.post2}
  cause: known-bug
  also_ok: [out-of-memory]
- name: blip2-server-dies-mid-run-3080ti
  source: https://github.com/rai-opensource/vlfm/issues/68
  report: |
    runs for 77 steps, then keeps printing
    Error: Request failed. Retrying in 20-30 seconds...
    the blip2itm server behind it shows
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    Ubuntu 20.04, 3080ti. GPU usage:11867MiB /  12288MiB
  facts: {os: linux}
  cause: out-of-memory
  confirmed: false
- name: chattts-windows-plan-failed
  source: https://github.com/2noise/ChatTTS/issues/301
  report: |
    what does this mean, is my GPU being used or not?
    C:\ProgramData\miniconda3\envs\env\Lib\site-packages\torch\nn\modules\conv.py:306: UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED (Triggered internally at ..\aten\src\ATen\native\cudnn\Conv_v8.cpp:919.)
      return F.conv1d(input, weight, bias, self.stride,
  facts: {os: windows}
  cause: known-bug
  confirmed: false
- name: cifar-demo-batch-norm-2080ti-not-titan-xp
  source: https://github.com/keras-team/autokeras/issues/591
  report: |
    the cifar10 demo dies on an RTX 2080Ti, the very same code is fine on a Titan Xp
    Ubuntu 16.04, Python 3.6.7, fresh conda env with
    pip install tensorflow==1.12.0 tensorflow-gpu==1.12.0 torch==1.0.1 torchvision keras autokeras
     File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/torch/nn/functional.py", line 1623, in batch_norm
        training, momentum, eps, torch.backends.cudnn.enabled
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, python: 3.6.7, torch: 1.0.1}
  cause: arch-too-new
  confirmed: false
- name: clean-install-cnn-infer-nvrtc
  source: https://github.com/vladmandic/sdnext/issues/539
  report: |
    clean install next to auto1111 on Ubuntu 22.04, can't generate anything
    Could not load library libcudnn_cnn_infer.so.8. Error: libnvrtc.so: cannot open shared object file: No such file or directory
  facts: {os: linux}
  cause: library-missing
  confirmed: false
- name: cluster-module-engines-precompiled
  source: https://github.com/ultralytics/ultralytics/issues/17170
  report: |
    Unable to load any of {libcudnn_engines_precompiled.so.9.4.0..}
      File "/share/software/user/open/py-pytorch/2.4.1_py312/lib/python3.12/site-packages/torch/nn/modules/conv.py", line 459, in forward
        return self._conv_forward(input, self.weight, self.bias)
      File "/share/software/user/open/py-pytorch/2.4.1_py312/lib/python3.12/site-packages/torch/nn/modules/conv.py", line 455, in _conv_forward
        return F.conv2d(input, weight, bias, self.stride,
    RuntimeError: CUDNN_BACKEND_TENSOR_DESCRIPTOR cudnnFinalize failed cudnn_status: CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED

    Ultralytics 8.3.14 🚀 Python-3.12.1 torch-2.4.0a0 CUDA:0 (NVIDIA A30 MIG 1g.6gb, 5952MiB)
  facts: {os: linux, gpu: NVIDIA A30, python: 3.12.1, torch: 2.4.0a0}
  cause: library-missing
  also_ok: [library-shadowed]
  confirmed: false
- name: cnn-lstm-autocast-bad-param
  source: https://github.com/pytorch/pytorch/issues/36428
  report: |
    small Conv1d followed by a bidirectional LSTM, forward pass under autocast(), input (10,1,10)
    cuDNN error: CUDNN_STATUS_BAD_PARAM
    torch==1.6.0 nightly (2020-04-10)
  facts: {torch: 1.6.0}
  cause: known-bug
- name: coco-training-not-initialized
  source: https://github.com/tinyvision/DAMO-YOLO/issues/20
  report: |
    did everything as in the docs, and the step that trains on coco gives
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED
  cause: out-of-memory
  also_ok: [known-bug, library-shadowed, driver-too-old]
- name: codec-tts-32bit-index
  source: https://github.com/aask1357/hilcodec/issues/7
  report: |
    the codec trained fine, but training a tts model on it fails above a certain batch size. EnCodec copes
    [rank0]: RuntimeError: Expected canUse32BitIndexMath(input) && canUse32BitIndexMath(output) to be true, but got false.
  cause: tensor-too-large
  confirmed: false
- name: cog-container-get-engine
  source: https://github.com/replicate/cog/issues/1430
  report: |
    cuDNN trouble with a model built with cog
    RuntimeError: GET was unable to find an engine to execute this computation
  cause: library-shadowed
  also_ok: [out-of-memory, arch-too-old]
- name: colab-nemo-version-mismatch
  source: https://github.com/MahmoudAshraf97/whisper-diarization/issues/102
  report: |
    Colab notebook, stops at the NeMo diarization cell
    RuntimeError: cuDNN error: CUDNN_STATUS_VERSION_MISMATCH
    ----> 2 msdd_model = NeuralDiarizer(cfg=create_config(temp_path)).to("cuda")
    /usr/local/lib/python3.10/dist-packages/torch/nn/modules/rnn.py in flatten_parameters(self)
        188                     if self.proj_size > 0:
        189                         num_weights += 1
    --> 190                     torch._cudnn_rnn_flatten_weight(
  facts: {os: linux, python: '3.10'}
  cause: library-shadowed
  also_ok: [dependency-conflict]
  confirmed: false
- name: colab-t4-fails-k80-works
  source: https://github.com/pytorch/pytorch/issues/61522
  report: |
    on colab my model fails whenever I'm given a Telsa T4, and runs when I get a K80. cuda9.0 torch3.1, the project needs torch below 0.4.0
      File "/content/app/lib/model/faster_rcnn/resnet.py", line 328, in prn_network
        base_feat = self.RCNN_base(self.meta_conv1(im_data))
      File "/usr/local/lib/python3.6/dist-packages/torch/nn/modules/module.py", line 357, in __call__
        result = self.forward(*input, **kwargs)
    ...
    RuntimeError: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, python: '3.6', cuda: '9.0'}
  cause: arch-too-new
  confirmed: false
- name: comfy-sampler-no-execution-plans
  source: https://github.com/Comfy-Org/ComfyUI/issues/10090
  report: |
    SamplerCustomAdvanced fails
    Could not load library libnvrtc.so.12. Error: libnvrtc.so.12: cannot open shared object file: No such file or directory
    !!! Exception during processing !!! cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph.
    Traceback (most recent call last):
      File "/home/user/Tools/ComfyUI/execution.py", line 496, in execute
  facts: {os: linux}
  cause: library-missing
  confirmed: false
- name: comfyui-supir-no-execution-plans
  source: https://github.com/Comfy-Org/ComfyUI/issues/5365
  report: |
    trying a SUPIR workflow
    RuntimeError: cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph.
    Command 'nvcc' not found, but can be installed with:
    sudo apt install nvidia-cuda-toolkit
    Fri Oct 25 22:39:20 2024
    | NVIDIA-SMI 565.51.01              Driver Version: 565.90         CUDA Version: 12.7     |
    |   0  NVIDIA GeForce RTX 4080 ...    On  |   00000000:0B:00.0  On |                  N/A |
      File "/home/user/venv/lib/python3.12/site-packages/torch/nn/modules/module.py", line 1747, in _call_impl
        return forward_call(*args, **kwargs)
      File "/home/user/venv/lib/python3.12/site-packages/transformers/models/clip/modeling_clip.py", line 901, in forward
        encoder_outputs = self.encoder(
  facts: {driver: '565.90', python: '3.12'}
  cause: known-bug
  confirmed: false
- name: compiled-7102-linked-7605
  source: https://github.com/xingyizhou/CenterNet/issues/119
  report: |
    anyone seen this?
    RuntimeError: cuDNN version mismatch: PyTorch was compiled against 7102 but linked against 7605
  cause: library-shadowed
  also_ok: [dependency-conflict]
- name: container-cudnn-850-vs-841
  source: https://github.com/gladiaio/gladia/issues/928
  report: |
    Python 3.8.12 | packaged by conda-forge | (default, Jan 30 2022, 23:42:07)
    [GCC 9.4.0] on linux
    >>> print(torch.backends.cudnn.version())
      File "/opt/conda/envs/env/lib/python3.8/site-packages/torch/backends/cudnn/__init__.py", line 68, in version
        if not _init():
      File "/opt/conda/envs/env/lib/python3.8/site-packages/torch/backends/cudnn/__init__.py", line 50, in _init
        raise RuntimeError(f'{base_error_msg}'
    RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (8, 5, 0) but found runtime version (8, 4, 1). PyTorch already comes bundled with cuDNN. One option to resolving this error is to ensure PyTorch can find the bundled cuDNN.Looks like your LD_LIBRARY_PATH contains incompatible version of cudnnPlease either remove it from the path or install cudnn (8, 5, 0)
  facts: {os: linux, python: 3.8.12}
  cause: library-shadowed
- name: conv-209-channels-get-engine
  source: https://github.com/pytorch/pytorch/issues/103665
  report: |
    Conv2d(208,208,kernel_size=3,stride=2,padding=1) on a (1,208,2,2) input is fine. the same with 209 channels:
    RuntimeError: GET was unable to find an engine to execute this computation

    PyTorch version: 2.0.1+cu117
    Is debug build: False
    CUDA used to build PyTorch: 11.7
    ROCM used to build PyTorch: N/A

    OS: Ubuntu 18.04.6 LTS (x86_64)
    Libc version: glibc-2.27

    Python version: 3.10.0 (default, Mar  3 2022, 09:58:08) [GCC 7.5.0] (64-bit runtime)
    Is CUDA available: True
    CUDA runtime version: 11.4.48
    GPU models and configuration:
    GPU 0: Quadro RTX 8000
    GPU 1: Quadro RTX 8000

    Nvidia driver version: 470.42.01
  facts: {os: linux, gpu: Quadro RTX 8000, driver: 470.42.01, python: 3.10.0, cuda: '11.7'}
  cause: known-bug
  confirmed: false
- name: conv2d-262144-output-channels
  source: https://github.com/pytorch/pytorch/issues/77844
  report: |
    using a 1x1 conv just to widen my tensor, and the snippet it prints does reproduce it
    Exception has occurred: RuntimeError
    cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    You can try to repro this exception using the following code snippet. If that doesn't trigger the error, please include your original repro script when reporting this issue.

    import torch
    torch.backends.cuda.matmul.allow_tf32 = True
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.deterministic = False
    torch.backends.cudnn.allow_tf32 = True
    data = torch.randn([4, 16384, 1, 1], dtype=torch.float, device='cuda', requires_grad=True)
    net = torch.nn.Conv2d(16384, 262144, kernel_size=[1, 1], padding=[0, 0], stride=[1, 1], dilation=[1, 1], groups=1)
    net = net.cuda().float()
    out = net(data)
    out.backward(torch.randn_like(out))
    torch.cuda.synchronize()
  cause: tensor-too-large
  also_ok: [out-of-memory]
  confirmed: false
- name: conv2d-batch1024-not-supported
  source: https://github.com/pytorch/pytorch/issues/11065
  report: |
    a plain conv fails
    In [2]: x = torch.randn(1024, 3, 224, 224).cuda(1)
    In [3]: c = torch.nn.Conv2d(3, 64, kernel_size=(3, 3), stride=(1, 1), padding=(1, 1), bias=False).cuda(1)
    In [4]: c(x)
    ~/miniconda3/lib/python3.7/site-packages/torch/nn/modules/conv.py in forward(self, input)
        306     def forward(self, input):
        307         return F.conv2d(input, self.weight, self.bias, self.stride,
    --> 308                         self.padding, self.dilation, self.groups)

    RuntimeError: CuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a n
    on-contiguous input.
  facts: {python: '3.7'}
  cause: tensor-too-large
  also_ok: [known-bug]
  confirmed: false
- name: conv2d-internal-error-stable-and-nightly
  source: https://github.com/pytorch/pytorch/issues/45769
  report: |
    F.conv2d() raises RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR, on both the stable and the nightly build
    input, torch.Size([4, 256, 128, 128]), cuda:0
    weight, torch.Size([256, 256, 3, 3]), cuda:0
    stride, 1
    padding, 1
      File "/home/user/anaconda3/envs/env/lib/python3.8/site-packages/torch/nn/modules/container.py", line 117, in forward
        input = module(input)
    PyTorch version: 1.6.0
    Is debug build: False
    CUDA used to build PyTorch: 10.2
    ROCM used to build PyTorch: N/A
  facts: {os: linux, python: '3.8', torch: 1.6.0, cuda: '10.2'}
  cause: known-bug
  also_ok: [out-of-memory]
  confirmed: false
- name: conv2d-not-initialized-2080ti
  source: https://github.com/pytorch/pytorch/issues/97847
  report: |
    Conv2d won't run
      File "/lib/python3.8/site-packages/torch/nn/modules/conv.py", line 399, in forward
        return self._conv_forward(input, self.weight, self.bias)
      File "/lib/python3.8/site-packages/torch/nn/modules/conv.py", line 395, in _conv_forward
        return F.conv2d(input, weight, bias, self.stride,
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED
    pytorch 1.8.0
    cudnn 8.2.4
    cuda 10.2
    2080ti
  facts: {gpu: 2080ti, torch: 1.8.0, cuda: '10.2'}
  cause: known-bug
  confirmed: false
- name: conv3d-256-fails-255-works
  source: https://github.com/pytorch/pytorch/issues/16443
  report: |
    two-layer Conv3d net, batch 1. with a 256x256x4 input or deeper, loss.backward() gives
    cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
    255x255x100 works though, and so does the CPU
  cause: known-bug
  also_ok: [tensor-too-large]
  confirmed: false
- name: conv3d-backward-rtx5000-fresh-install
  source: https://github.com/pytorch/pytorch/issues/53191
  report: |
    same thing in a brand new conda env with PyTorch 1.7.1 for CUDA 11.0. Ubuntu 18.04, Quadro RTX 5000
      File "/home/user/miniconda3/envs/env/lib/python3.8/site-packages/torch/tensor.py", line 221, in backward
        torch.autograd.backward(self, gradient, retain_graph, create_graph)
      File "/home/user/miniconda3/envs/env/lib/python3.8/site-packages/torch/autograd/__init__.py", line 130, in backward
        Variable._execution_engine.run_backward(
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    You can try to repro this exception using the following code snippet. If that doesn't trigger the error, please include your original repro script when reporting this issue.

    import torch
    torch.backends.cuda.matmul.allow_tf32 = True
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.deterministic = False
    torch.backends.cudnn.allow_tf32 = True
    data = torch.randn([1, 8, 8, 480, 640], dtype=torch.float, device='cuda', requires_grad=True)
    net = torch.nn.Conv3d(8, 1, kernel_size=[3, 3, 3], padding=[1, 1, 1], stride=[1, 1, 1], dilation=[1, 1, 1], groups=1)
    net = net.cuda().float()
    out = net(data)
    out.backward(torch.randn_like(out))
    torch.cuda.synchronize()
  facts: {os: linux, gpu: Quadro RTX 5000, python: '3.8', torch: 1.7.1, cuda: '11.0'}
  cause: known-bug
- name: conv3d-benchmark-p100-internal-error
  source: https://github.com/pytorch/pytorch/issues/13636
  report: |
    Conv3d with torch.backends.cudnn.benchmark = True gives
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    deleting ~/.nv did nothing, it only goes away with benchmark off
    Ubuntu 16.04.4 LTS Tesla P100 Cuda 9.0 cudnn 7.1
    same on pytorch 1.0.0a0+d03c6ba from source and 0.4.1 from pip
  facts: {os: linux, gpu: Tesla P100, cudnn: '7.1'}
  cause: known-bug
  confirmed: false
- name: conv3d-eval-3090-no-valid-algorithm
  source: https://github.com/gml16/rl-medical/issues/13
  report: |
    fresh clone, same env as the repo's environment.yml, only evaluating. RTX 3090. reinstalled cuDNN 7.6.5 and went from batch 64 to 32, no change
      File "/home/user/app/src/DQNModel.py", line 189, in forward
        x = self.conv0(x)
      File "/home/user/.conda/envs/env/lib/python3.8/site-packages/torch/nn/modules/module.py", line 722, in _call_impl
        result = self.forward(*input, **kwargs)
      File "/home/user/.conda/envs/env/lib/python3.8/site-packages/torch/nn/modules/conv.py", line 566, in forward
        return F.conv3d(input, self.weight, self.bias, self.stride,
    RuntimeError: Unable to find a valid cuDNN algorithm to run convolution
  facts: {os: linux, gpu: RTX 3090}
  cause: arch-too-new
- name: conv3d-mapping-error-rtx8000
  source: https://github.com/pytorch/pytorch/issues/33134
  report: |
    small net of Conv3d + BatchNorm3d blocks with a dice loss, on an RTX 8000. running it gives
    cuDNN error: CUDNN_STATUS_MAPPING_ERROR
  facts: {gpu: RTX 8000}
  cause: driver-too-old
  also_ok: [known-bug, out-of-memory]
  confirmed: false
  places: 3
- name: conv3d-sublibrary-loading-failed
  source: https://github.com/modelscope/ms-swift/issues/6931
  report: |
    [rank0]:   File "/usr/local/lib/python3.11/site-packages/torch/nn/modules/conv.py", line 712, in _conv_forward
    [rank0]:     return F.conv3d(
    [rank0]:            ^^^^^^^^^
    [rank0]: RuntimeError: CUDNN_BACKEND_TENSOR_DESCRIPTOR cudnnFinalize failedptrDesc->finalize() cudnn_status: CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED
  facts: {os: linux}
  cause: library-shadowed
  also_ok: [library-missing]
- name: convtranspose3d-not-supported
  source: https://github.com/pytorch/pytorch/issues/1664
  report: |
    nn.ConvTranspose3d(32, 1, 3, 2, 1, 1, bias=False) on torch.ones(1,32,192,256,512)
    RuntimeError: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
  cause: known-bug
  also_ok: [tensor-too-large]
- name: cropface-sublibrary-mismatch
  source: https://github.com/mav-rik/facerestore_cf/issues/27
  report: |
    every time I run the CropFace node
    CropFace
    cuDNN error: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
  cause: library-shadowed
  also_ok: [dependency-conflict]
  confirmed: false
- name: cudnn-version-call-torch112-cluster
  source: https://github.com/pytorch/functorch/issues/926
  report: |
    PyTorch 1.12 cu113 binaries, just calling torch.backends.cudnn.version()
    Traceback (most recent call last):
      File "<stdin>", line 1, in <module>
      File "/home/user/local/miniconda3/envs/env/lib/python3.8/site-packages/torch/backends/cudnn/__init__.py", line 50, in version
        if not _init():
      File "/home/user/local/miniconda3/envs/env/lib/python3.8/site-packages/torch/backends/cudnn/__init__.py", line 39, in _init
        raise RuntimeError(
    RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (8, 3, 2) but linked against (8, 0, 3)
    $ echo $LD_LIBRARY_PATH
    /public/apps/cudnn/v8.0.3.33-cuda.11.0/cuda/lib64:/public/apps/cuda/11.0/lib64:/usr/local/cuda/lib64:/usr/local/cuda/lib64::/public/slurm/20.11.8/lib:/public/slurm/20.11.8/lib
  facts: {os: linux, python: '3.8', torch: '1.12', cuda: '11.3'}
  cause: library-shadowed
  confirmed: false
- name: custom-speech-dataset-internal-error
  source: https://github.com/yl4579/StyleTTS-VC/issues/2
  report: |
    training on my own dataset: RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    {'max_lr': 0.0001, 'pct_start': 0.0, 'epochs': 14, 'steps_per_epoch': 5788}
    ../aten/src/ATen/native/cuda/IndexKernel.cu:92: operator(): block: [0,0,0], thread: [0,0,0] Assertion `index >= -sizes[i] && index < sizes[i] && "index out of bounds"` failed.
    ../aten/src/ATen/native/cuda/IndexKernel.cu:92: operator(): block: [0,0,0], thread: [1,0,0] Assertion `index >= -sizes[i] && index < sizes[i] && "index out of bounds"` failed.
  cause: not-environment
  confirmed: false
- name: cyclegan-one-channel-output
  source: https://github.com/junyanz/pytorch-CycleGAN-and-pix2pix/issues/21
  report: |
    CycleGAN with 3 channel A and 1 channel B always fails, output_nc 3 works. can't find a hard-coded 3 so I guess it's a cudnn issue?
    RuntimeError: CUDNN_STATUS_BAD_PARAM
    Traceback (most recent call last):
      File "train.py", line 26, in <module>
        model.optimize_parameters()
  cause: not-environment
  confirmed: false
- name: dataparallel-two-cards-bad-param
  source: https://github.com/pytorch/pytorch/issues/44551
  report: |
    PyTorch 1.6, DataParallel over two different GPU models, the backward pass fails with
    CUDNN_STATUS_BAD_PARAM
  facts: {torch: '1.6'}
  cause: known-bug
  places: 2
- name: deblur-50-frames-32bit-index
  source: https://github.com/sunny2109/DSTNet-plus/issues/4
  report: |
    reproducing the GoPro results, 720x1280, num_frame=50. x.shape: torch.Size([50, 96, 720, 1280])
    File "app/basicsr/archs/dstnetplus_deblur_arch.py", line 238, in forward
        out = F.conv2d(x, self.haar_weights, bias=None, stride=2, groups=self.channel_in) / 4.0
    RuntimeError: Expected canUse32BitIndexMath(input) && canUse32BitIndexMath(output) to be true, but got false.  (Could this error message be improved?  If so, please report an enhancement request to PyTorch.)
  cause: tensor-too-large
  confirmed: false
- name: deeplab-gray-masks-assert-internal-error
  source: https://github.com/speedinghzl/Pytorch-Deeplab/issues/20
  report: |
    training on my own data set (the class images are grayscale)
    /opt/conda/conda-bld/pytorch_1532581333611/work/aten/src/THCUNN/SpatialClassNLLCriterion.cu:99: void cunn_SpatialClassNLLCriterion_updateOutput_kernel(T *, T *, T *, long *, T *, int, int, int, int, int, long) [with T = float, AccumT = float]: block: [3,0,0], thread: [191,0,0] Assertion `t >= 0 && t < n_classes` failed.
    Traceback (most recent call last):
      File "train.py", line 234, in <module>
        main()
      File "train.py", line 215, in main
        loss.backward()
      File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/torch/tensor.py", line 93, in backward
        torch.autograd.backward(self, gradient, retain_graph, create_graph)
      File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/torch/autograd/__init__.py", line 90, in backward
        allow_unreachable=True)  # allow_unreachable flag
    RuntimeError: CuDNN error: CUDNN_STATUS_INTERNAL_ERROR
  facts: {os: linux, python: '3.6'}
  cause: not-environment
  confirmed: false
- name: demo-cpu-fine-rtx2080-torch030
  source: https://github.com/multimodallearning/pytorch-mask-rcnn/issues/94
  report: |
    demo.py is fine on cpu, on gpu I get
    RuntimeError: CUDNN_STATUS_EXECUTION_FAILED
    pytorch:0.3.0-cuda9.0
    gpu:rtx-2080
    cuda:9.0
    python:3.6.7
  facts: {python: 3.6.7, torch: 0.3.0, cuda: '9.0'}
  cause: arch-too-new
  confirmed: false
- name: demo-mapping-error-3080
  source: https://github.com/zju3dv/snake/issues/182
  report: |
    the demo fails with cuDnn error:CUDNN_STATUS_MAPPING_ERROR
    显卡：3080
    cuda10.2
    cudnn7.6.5
    took batch_size from 80 down to 40, no help. the network does get .cuda() so that's not it either
  facts: {cuda: '10.2'}
  cause: arch-too-new
- name: diarization-conda-version-mismatch
  source: https://github.com/MahmoudAshraf97/whisper-diarization/issues/69
  report: |
    CUDNN_STATUS_VERSION_MISMATCH
    installed here: CUDA 11.8, Pytorch 2.0.1 for CUDA 11.x, cuDNN 8.9.3.28. conda env with python 3.9
  facts: {python: '3.9', torch: 2.0.1}
  cause: library-shadowed
- name: diarization-miniconda-85-vs-82
  source: https://github.com/MahmoudAshraf97/whisper-diarization/issues/26
  report: |
    every run, miniconda. tried a hundred ways to get a newer cuDNN, nothing helps
    RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (8, 5, 0) but found runtime version (8, 2, 1). PyTorch already comes bundled with cuDNN. One option to resolving this error is to ensure PyTorch can find the bundled cuDNN.
  cause: library-shadowed
  confirmed: false
- name: diarization-rhel-sublibrary-mismatch
  source: https://github.com/MahmoudAshraf97/whisper-diarization/issues/282
  report: |
    bare metal server
    RuntimeError: cuDNN error: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
    OS: Red Hat Enterprise Linux release 9.4 (Plow)
    GPU: Nvidia A30 24GB
    CUDA: 12.4.r12.4/compiler.34097967_0
    cuDNN: 9.6.0.74
    Python: Python 3.12.1 running in venv
    torch: 2.5.1
    Traceback (most recent call last):
      File "/srv/app/diarize.py", line 202, in <module>
        msdd_model = NeuralDiarizer(cfg=create_config(temp_path)).to(args.device)
      File "/srv/app/.venv/lib64/python3.12/site-packages/nemo/collections/asr/models/msdd_models.py", line 994, in __init__
        self._init_msdd_model(cfg)
  facts: {os: linux, python: 3.12.1, torch: 2.5.1}
  cause: library-shadowed
  confirmed: false
- name: diarizer-notebook-version-mismatch
  source: https://github.com/MahmoudAshraf97/whisper-diarization/issues/120
  report: |
    tried several torch versions, none helps
    ----> 2 msdd_model = NeuralDiarizer(cfg=create_config(temp_path)).to("cuda")
    12 frames
    /usr/local/lib/python3.10/dist-packages/torch/nn/modules/rnn.py in flatten_parameters(self)
        205                         num_weights += 1
    --> 206                     torch._cudnn_rnn_flatten_weight(
        207                         self._flat_weights, num_weights,

    RuntimeError: cuDNN error: CUDNN_STATUS_VERSION_MISMATCH
  facts: {os: linux}
  cause: library-shadowed
- name: diffusers-eight-images-int-max
  source: https://github.com/huggingface/diffusers/issues/3643
  report: |
    plain stable diffusion pipeline, fp16, xformers, 1024x1024, num_images_per_prompt=8. crashes when it decodes the latents
    RuntimeError: upsample_nearest_nhwc only supports output tensors with less than INT_MAX elements
  cause: tensor-too-large
  confirmed: false
- name: docker-demo-first-conv-two-2080
  source: https://github.com/anhttran/extreme_3d_faces/issues/28
  report: |
    two 2080 cards, ubuntu 16.04, running the demo in docker
    Traceback (most recent call last):
      File "testBatchModel.py", line 168, in <module>
        features = net(im).data.cpu().numpy()
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/modules/module.py", line 357, in __call__
        result = self.forward(*input, **kwargs)
      File "../CNN/shape_model.py", line 239, in forward
        conv1           = self.conv1(conv1_pad)
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/modules/module.py", line 357, in __call__
        result = self.forward(*input, **kwargs)
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/modules/conv.py", line 282, in forward
        self.padding, self.dilation, self.groups)
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/functional.py", line 90, in conv2d
        return f(input, weight, bias)
    RuntimeError: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, python: '2.7'}
  cause: arch-too-new
  confirmed: false
- name: efficientnet-eager-32bit-index
  source: https://github.com/pytorch/pytorch/issues/155225
  report: |
    first blocks of efficientnet_b0 on a (3200, 3, 192, 192) batch. fine compiled, fails in eager, with or without no_grad
      File "/tmp/env/lib/python3.13/site-packages/torch/nn/modules/conv.py", line 549, in _conv_forward
        return F.conv2d(
    RuntimeError: Expected canUse32BitIndexMath(input) && canUse32BitIndexMath(output) to be true
  facts: {os: linux}
  cause: tensor-too-large
  confirmed: false
- name: esrgan-2080-fails-2080ti-works
  source: https://github.com/xinntao/ESRGAN/issues/15
  report: |
    won't run on CUDA 9.0, though tensorflow-gpu and CNTK work here. 8700K, 32 GB, 2080 RTX with 8GB, latest drivers
    File "G:/app/test.py", line 39, in <module>
        output = model(img_LR).data.squeeze().float().cpu().clamp_(0, 1).numpy()
    ...........
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: windows}
  cause: out-of-memory
  also_ok: [arch-too-new]
  confirmed: false
- name: evaluation-fails-training-works-py27
  source: https://github.com/hfslyc/AdvSemiSeg/issues/45
  report: |
    the evaluation script gives RuntimeError: CUDNN_STATUS_EXECUTION_FAILED
    oddly train.py uses the same modules and runs fine in the same env. conda list:
    python                    2.7.17               h9bab390_0
    python-dateutil           2.8.1                      py_0
    pytorch                   0.4.0            py27hdf912b8_0
    cudatoolkit               9.0                  h13b8566_0
    cudnn                     7.6.4                 cuda9.0_0
  facts: {python: 2.7.17, torch: 0.4.0, cuda: '9.0'}
  cause: arch-too-new
  also_ok: [not-environment, out-of-memory]
- name: face-landmarks-mapping-error-torch12
  source: https://github.com/shaoanlu/faceswap-GAN/issues/151
  report: |
    prep_binary_masks stops at preds = fa.get_landmarks(x) with
    RuntimeError: CUDNN_STATUS_MAPPING_ERROR
    PyTorch 1.2.0, torchvision 0.4.0, CUDA 10.0.130
  facts: {torch: 1.2.0, torchvision: 0.4.0}
  cause: known-bug
  also_ok: [arch-too-new, out-of-memory]
  confirmed: false
- name: faster-rcnn-7102-vs-7600
  source: https://github.com/jwyang/faster-rcnn.pytorch/issues/662
  report: |
    I installed cudnn 7.1.2 and still get
    RuntimeError: cuDNN version mismatch: PyTorch was compiled against 7102 but linked against 7600
  cause: library-shadowed
  also_ok: [dependency-conflict]
  confirmed: false
- name: fcn32-own-dataset-not-initialized
  source: https://github.com/zijundeng/pytorch-semantic-segmentation/issues/61
  report: |
    training FCN32 on my own dataset, the loss comes out empty and then I get cuDNN error: CUDNN_STATUS_NOT_INITIALIZED
    C:/cb/pytorch_1000000000000/work/aten/src/THCUNN/SpatialClassNLLCriterion.cu:106: block: [3,0,0], thread: [293,0,0] Assertion `t >= 0 && t < n_classes` failed.
    C:/cb/pytorch_1000000000000/work/aten/src/THCUNN/SpatialClassNLLCriterion.cu:106: block: [3,0,0], thread: [294,0,0] Assertion `t >= 0 && t < n_classes` failed.
  facts: {os: windows}
  cause: not-environment
  confirmed: false
- name: fid-eval-512-int-max
  source: https://github.com/mosaicml/diffusion/issues/43
  report: |
    the fid/clip evaluation script works at size=256 and fails at size=512, batch 16 or 8. same on torch 2.0.1 and 1.13.1
    upsample_nearest_nhwc only supports output tensors with less than int_max
  cause: tensor-too-large
- name: fid-plan-failed-still-finishes
  source: https://github.com/mseitzer/pytorch-fid/issues/111
  report: |
    how do I get rid of this error
    anaconda3/envs/env/lib/python3.8/site-packages/torch/nn/modules/conv.py:456: UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED (Triggered internally at /opt/conda/conda-bld/pytorch_1712608843393/work/aten/src/ATen/native/cudnn/Conv_v8.cpp:919.)
      return F.conv2d(input, weight, bias, self.stride,
    FID:  206.58618781110312
  cause: known-bug
  confirmed: false
- name: flair-demo-gt620
  source: https://github.com/flairNLP/flair/issues/723
  report: |
    the demo script fails, video card is a GT 620
    Error: CUDNN_STATUS_ARCH_MISMATCH
  facts: {gpu: GT 620}
  cause: arch-too-old
  confirmed: false
- name: flux-training-nightly-no-execution-plans
  source: https://github.com/cocktailpeanut/fluxgym/issues/73
  report: |
    right after training starts. Nvidia 4070 TI 12GB, Ubuntu, manual install in a venv. the cu124 nightly does the same
    [2024-09-14 18:24:18] [INFO] RuntimeError: cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph.
    $ nvidia-smi --version
    NVIDIA-SMI version  : 550.107.02
    NVML version        : 550.107
    DRIVER version      : 550.107.02
    CUDA Version        : 12.4
    torch==2.6.0.dev20240914+cu121
  facts: {os: linux, gpu: 4070 TI, driver: 550.107.02, cuda: '12.1'}
  cause: known-bug
- name: fluxgym-clip-no-execution-plans
  source: https://github.com/cocktailpeanut/fluxgym/issues/118
  report: |
    fluxgym training stops
    [2024-09-21 18:10:18] [INFO] File "/home/user/app/.env/lib/python3.12/site-packages/transformers/models/clip/modeling_clip.py", line 480, in forward
    [2024-09-21 18:10:18] [INFO] attn_output = torch.nn.functional.scaled_dot_product_attention(
    [2024-09-21 18:10:18] [INFO] RuntimeError: cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph.
    [2024-09-21 18:10:19] [INFO] Traceback (most recent call last):
    [2024-09-21 18:10:19] [INFO] File "/home/user/app/.env/bin/accelerate", line 8, in <module>
    [2024-09-21 18:10:19] [INFO] sys.exit(main())
  facts: {os: linux, python: '3.12'}
  cause: known-bug
  confirmed: false
- name: fooocus-generation-plan-failed
  source: https://github.com/lllyasviel/Fooocus/issues/2871
  report: |
    cudnn error while generating
    0/30 [00:00<?, ?it/s]/home/user/Downloads/app/env/lib/python3.11/site-packages/torch/nn/modules/conv.py:456: UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED (Triggered internally at ../aten/src/ATen/native/cudnn/Conv_v8.cpp:919.)
  facts: {os: linux}
  cause: out-of-memory
  also_ok: [known-bug]
- name: four-3090s-torch041
  source: https://github.com/yulunzhang/RCAN/issues/143
  report: |
    cuDNNerror:CUDNN_STATUS_EXECUTION_FAILED
    torch.cuda.is_available()： True
    GPU数量： 4
    torch方法查看CUDA版本： 9.2.148
    查看torch版本： 0.4.1
    GPU索引号： 0
    GPU名称： NVIDIA GeForce RTX 3090
    cudnn是否可用 True
    查看cudnn版本 7104
  facts: {gpu: NVIDIA GeForce RTX 3090, torch: 0.4.1}
  cause: arch-too-new
  confirmed: false
- name: fp16-lstm-docker-bad-param
  source: https://github.com/NVIDIA/flowtron/issues/95
  report: |
    Ubuntu 18.04, GTX 1070, nvidia-docker. with "fp16_run": true it dies right at the first epoch, with false it trains
    Epoch: 0
      File "/workspace/app/model.py", line 356, in forward
        outputs, _ = self.lstm(x)
      File "/opt/conda/lib/python3.6/site-packages/torch/nn/modules/module.py", line 726, in _call_impl
        result = self.forward(*input, **kwargs)
      File "/opt/conda/lib/python3.6/site-packages/torch/nn/modules/rnn.py", line 580, in forward
        self.num_layers, self.dropout, self.training, self.bidirectional)
    RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM
  facts: {os: linux, gpu: GTX 1070}
  cause: known-bug
  also_ok: [not-environment]
  confirmed: false
- name: fresh-ubuntu-no-execution-plans
  source: https://github.com/ostris/ai-toolkit/issues/203
  report: |
    fresh Ubuntu and fresh ai-toolkit today, the standard install (pytorch 2.5.0). running the script:
    RuntimeError: cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph
  facts: {os: linux, torch: 2.5.0}
  cause: known-bug
- name: gan-lowest-resolution-not-supported
  source: https://github.com/rosinality/style-based-gan-pytorch/issues/83
  report: |
    training on CelebA. smaller batches still fail at the lowest resolution, CUDA_LAUNCH_BLOCKING=1 gives the same log
      File "train.py", line 167, in train
        fake_predict.backward()
      File "/home/user/anaconda3/lib/python3.6/site-packages/torch/tensor.py", line 195, in backward
        torch.autograd.backward(self, gradient, retain_graph, create_graph)
      File "/home/user/anaconda3/lib/python3.6/site-packages/torch/autograd/__init__.py", line 99, in backward
        allow_unreachable=True)  # allow_unreachable flag
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
    Python 3.6.4, torch 1.4.0, Nvidia-driver 418.56
  facts: {os: linux, driver: '418.56', python: 3.6.4, torch: 1.4.0}
  cause: known-bug
  confirmed: false
- name: generated-dataset-bad-param
  source: https://github.com/twtygqyy/pytorch-SRDenseNet/issues/3
  report: |
    made the dataset with the script that the README links to, then python main.py --cuda
      File "/home/user/workspace/app/srdensenet.py", line 101, in forward
        residual = self.relu(self.lowlevel(x))
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/modules/module.py", line 206, in __call__
        result = self.forward(*input, **kwargs)
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/modules/conv.py", line 237, in forward
        self.padding, self.dilation, self.groups)
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/functional.py", line 41, in conv2d
    RuntimeError: CUDNN_STATUS_BAD_PARAM
  facts: {os: linux}
  cause: not-environment
- name: gpt-sovits-training-layernorm-symbol
  source: https://github.com/RVC-Boss/GPT-SoVITS/issues/490
  report: |
    cuda 11.8, pytorch 2.1.1, python 3.9，一训练就出问题
    Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn34layerNormFwd_execute_internal_implERKNS_7backend11VariantPackEP11CUstream_stRNS0_18LayerNormFwdParamsERKNS1_20NormForwardOperationEmb, version libcudnn_cnn_infer.so.8
    Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn34layerNormFwd_execute_internal_implERKNS_7backend11VariantPackEP11CUstream_stRNS0_18LayerNormFwdParamsERKNS1_20NormForwardOperationEmb, version libcudnn_cnn_infer.so.8
  facts: {os: linux, python: '3.9', torch: 2.1.1}
  cause: library-shadowed
  confirmed: false
- name: grid-sample-not-supported
  source: https://github.com/pytorch/pytorch/issues/88380
  report: |
    grid_sample with B, C, W, H = 65_536, 1, 16, 16. it seems to depend on the shape, and .contiguous() changes nothing
      File "/home/user/test.py", line 9, in <module>
        sampled = torch.nn.functional.grid_sample(data, grid, align_corners=True)
      File "/home/user/.virtualenvs/env/lib/python3.9/site-packages/torch/nn/functional.py", line 4223, in grid_sample
        return torch.grid_sampler(input, grid, mode_enum, padding_mode_enum, align_corners)
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
  facts: {os: linux}
  cause: tensor-too-large
  confirmed: false
- name: gru-sliced-output-backward
  places: 3
  source: https://github.com/pytorch/pytorch/issues/54307
  report: |
    backward fails for anything that depends on a slice of an nn.GRU output
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
    nn.LSTM is fine, and it only happens when the GRU's hidden size isn't a multiple of 4
  cause: known-bug
  confirmed: false
- name: half-conv2d-backward-rtx8000
  source: https://github.com/pytorch/pytorch/issues/57921
  report: |
    half precision training fails on a Quadro RTX 8000. one Conv2d(256, 256, 3) on a half [16, 256, 128, 128] input with cudnn.benchmark = True is enough
    Traceback (most recent call last):
      File "<stdin>", line 1, in <module>
      File "/home/user/app/env/lib/python3.8/site-packages/torch/tensor.py", line 221, in backward
        torch.autograd.backward(self, gradient, retain_graph, create_graph)
      File "/home/user/app/env/lib/python3.8/site-packages/torch/autograd/__init__.py", line 130, in backward
        Variable._execution_engine.run_backward(
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
  facts: {os: linux, gpu: Quadro RTX 8000, python: '3.8'}
  cause: known-bug
  confirmed: false
- name: half-deterministic-conv-nightly
  source: https://github.com/pytorch/pytorch/issues/16437
  report: |
    tiny half precision Conv2d with cudnn.deterministic = True. ok in fp32, ok without deterministic, ok on the 1.0 release
    Traceback (most recent call last):
      File "main.py", line 9, in <module>
        print(conv(x).shape)
      File "/usr/local/lib/python3.6/dist-packages/torch/nn/modules/module.py", line 492, in __call__
        result = self.forward(*input, **kwargs)
      File "/usr/local/lib/python3.6/dist-packages/torch/nn/modules/conv.py", line 320, in forward
        self.padding, self.dilation, self.groups)
    RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM

    PyTorch version: 1.0.0.dev20190125
    Is debug build: No
    CUDA used to build PyTorch: 10.0.130

    OS: Ubuntu 16.04.5 LTS
    Python version: 3.6
    Is CUDA available: Yes
  facts: {os: linux, python: '3.6', torch: 1.0.0.dev20190125, cuda: 10.0.130}
  cause: known-bug
  confirmed: false
- name: image-restoration-no-valid-algorithm
  source: https://github.com/XPixelGroup/DiffBIR/issues/59
  report: |
    installed step by step, and when it converts an image:
    RuntimeError: Unable to find a valid cuDNN algorithm to run convolution
    nothing is wrong with my CUDA install
  cause: out-of-memory
- name: index-out-of-bounds-execution-failed
  source: https://github.com/cvlab-stonybrook/Scanpath_Prediction/issues/13
  report: |
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
    /opt/conda/conda-bld/pytorch_1579040055865/work/aten/src/ATen/native/cuda/IndexKernel.cu:60: lambda [](int)->auto::operator()(int)->auto: block: [0,0,0], thread: [27,0,0] Assertion `index >= -sizes[i] && index < sizes[i] && "index out of bounds"` failed.
    /opt/conda/conda-bld/pytorch_1579040055865/work/aten/src/ATen/native/cuda/IndexKernel.cu:60: lambda [](int)->auto::operator()(int)->auto: block: [0,0,0], thread: [28,0,0] Assertion `index >= -sizes[i] && index < sizes[i] && "index out of bounds"` failed.
  cause: not-environment
  confirmed: false
- name: inference-rtx2080-torch040
  source: https://github.com/woodfrog/floor-sp/issues/13
  report: |
    can't get the inference script to run
    ubuntu 20.04
    python 3.5.6
    pytorch 0.4.0
    cuda: 9.0.176
    GPU: RTX2080
      File "/home/user/anaconda3/envs/env/lib/python3.5/site-packages/torch/nn/modules/module.py", line 491, in __call__
        result = self.forward(*input, **kwargs)
      File "/home/user/app/model/model.py", line 179, in forward
        x = self.C1(x)
    ...
    RuntimeError: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, python: 3.5.6, torch: 0.4.0}
  cause: arch-too-new
  confirmed: false
- name: k80-vm-arch-mismatch
  source: https://github.com/dailenson/SDT/issues/25
  report: |
    inference with the pretrained model on a VM with a Tesla K80, env built from the repo's requirements
    RuntimeError: cuDNN error: CUDNN_STATUS_ARCH_MISMATCH
  facts: {gpu: Tesla K80}
  cause: arch-too-old
- name: kohya-could-not-load-torch
  source: https://github.com/bmaltais/kohya_ss/issues/1096
  report: |
    ./gui.sh won't start
    17:22:43-020113 INFO     Version: v21.7.16
    17:22:43-026247 INFO     nVidia toolkit detected
    17:22:49-350014 INFO     Torch 2.0.1+cu118
    17:22:50-122539 ERROR    Could not load torch: cuDNN version incompatibility: PyTorch was compiled  against (8, 7, 0) but found runtime version (8, 2, 4). PyTorch already comes bundled with cuDNN. One option
                             to resolving this error is to ensure PyTorch can find the bundled cuDNN.
  facts: {cuda: '11.8'}
  cause: library-shadowed
  confirmed: false
- name: kolors-images-per-prompt-int-max
  source: https://github.com/Kwai-Kolors/Kolors/issues/24
  report: |
    with Images per Prompt above 8
    env/lib/python3.8/site-packages/torch/nn/functional.py", line 3922, in interpolate
        return torch._C._nn.upsample_nearest2d(input, output_size, scale_factors)
    RuntimeError: upsample_nearest_nhwc only supports output tensors with less than INT_MAX elements
  cause: tensor-too-large
- name: libtorch-conv-in-several-contexts
  source: https://github.com/pytorch/pytorch/issues/84309
  report: |
    libtorch, running one conv layer under different CUDA contexts
    terminate called after throwing an instance of 'c10::CuDNNError'
      what():  cuDNN error: CUDNN_STATUS_MAPPING_ERROR
    Exception raised from getCudnnHandle at ../aten/src/ATen/cudnn/Handle.cpp:48 (most recent call first):
    frame #0: c10::Error::Error(c10::SourceLocation, std::string) + 0x42 (0x7ffa619f07d2 in /home/user/repos/libtorch/lib/libc10.so)
    frame #1: at::native::getCudnnHandle() + 0x427 (0x7ff9fe23be57 in /home/user/repos/libtorch/lib/libtorch_cuda_cpp.so)

    [pip3] torch==1.10.2
    [pip3] torchvision==0.11.3
    [conda] pytorch                   1.10.2          py3.7_cuda11.3_cudnn8.2.0_0    pytorch
  facts: {os: linux, torch: 1.10.2, cuda: '11.3', torchvision: 0.11.3}
  cause: not-environment
  confirmed: false
- name: libtorch-permuted-backward
  source: https://github.com/pytorch/pytorch/issues/29992
  report: |
    libtorch, built from source. CUDNN_STATUS_NOT_SUPPORTED in the backward pass when the input tensor was permuted
    PyTorch version: 1.4.0a0+18bdf97
    Is debug build: No
    CUDA used to build PyTorch: 10.1

    OS: Ubuntu 16.04.6 LTS

    Python version: 3.5
    Is CUDA available: Yes
    CUDA runtime version: Could not collect
    GPU models and configuration: GPU 0: GeForce GTX 1070
    Nvidia driver version: 418.67
    cuDNN version: /usr/lib/x86_64-linux-gnu/libcudnn.so.7.6.2
  facts: {os: linux, gpu: GeForce GTX 1070, driver: '418.67', python: '3.5', cuda: '10.1'}
  cause: known-bug
- name: lipreading-validation-bad-param
  source: https://github.com/VIPL-Audio-Visual-Speech-Understanding/learn-an-effective-lip-reading-model-without-pains/issues/16
  report: |
    training is fine but the test function on the validation set gives CUDNN_STATUS_BAD_PARAM. it only runs on cpu. added .float() to all tensors as suggested online, no change
  cause: not-environment
  also_ok: [known-bug]
- name: llava-worker-not-initialized
  source: https://github.com/haotian-liu/LLaVA/issues/392
  report: |
    followed the demo instructions, the model worker with the 13b chat checkpoint hits CUDNN_STATUS_NOT_INITIALIZED
    2023-08-25 08:59:20 | ERROR | stderr |   File "/opt/conda/envs/env/lib/python3.10/site-packages/torch/autograd/grad_mode.py", line 27, in decorate_context
    2023-08-25 08:59:20 | ERROR | stderr |     return func(*args, **kwargs)
    2023-08-25 08:59:20 | ERROR | stderr |   File "/opt/conda/envs/env/lib/python3.10/site-packages/transformers/generation/utils.py", line 1588, in generate
    2023-08-25 08:59:20 | ERROR | stderr |     return self.sample(
  facts: {os: linux}
  cause: out-of-memory
  also_ok: [library-shadowed, known-bug]
- name: lora-training-find-engine
  source: https://github.com/aigc-apps/sd-webui-EasyPhoto/issues/217
  report: |
    SD1.6, pytorch2.1.0, cudnn from cudnn-linux-x86_64-8.9.4.25_cuda12-archive.tar.xz. running the extension gives FIND was unable to find an engine to execute this computation
    /usr/local/cuda-12.2/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn34layerNormFwd_execute_internal_implERKNS_7backend11VariantPackEP11CUstream_stRNS0_18LayerNormFwdParamsERKNS1_20NormForwardOperationEmb, version libcudnn_cnn_infer.so.8
      File "/anaconda/anaconda3/envs/env/lib/python3.10/site-packages/accelerate/accelerator.py", line 1851, in backward
        self.scaler.scale(loss).backward(**kwargs)
      File "/anaconda/anaconda3/envs/env/lib/python3.10/site-packages/torch/_tensor.py", line 492, in backward
        torch.autograd.backward(
      File "/anaconda/anaconda3/envs/env/lib/python3.10/site-packages/torch/autograd/__init__.py", line 251, in backward
  facts: {os: linux, torch: 2.1.0}
  cause: library-shadowed
  confirmed: false
- name: lsknet-second-4090-only
  source: https://github.com/zcablii/LSKNet/issues/67
  report: |
    two 4090s. first card runs fine, on the second one I get
    RuntimeError: Unable to find a valid cuDNN algorithm to run convolution
  cause: out-of-memory
  also_ok: [not-environment, hardware-fault]
  confirmed: false
- name: lstm-gtx950-arch-mismatch
  places: 3
  source: https://github.com/pytorch/pytorch/issues/20202
  report: |
    other networks train fine on this GPU, then I tried an LSTM. GeForce GTX 950, compute capability 5.2. hardware or environment?
        x = self.lstm(x)
      File "D:\Anaconda3\lib\site-packages\torch\nn\modules\module.py", line 489, in __call__
        result = self.forward(*input, **kwargs)
      File "D:\Anaconda3\lib\site-packages\torch\nn\modules\rnn.py", line 179, in forward
        self.dropout, self.training, self.bidirectional, self.batch_first)
    RuntimeError: cuDNN error: CUDNN_STATUS_ARCH_MISMATCH
    >>> torch.backends.cudnn.version()
    7501
  facts: {os: windows, gpu: GeForce GTX 950}
  cause: library-shadowed
- name: mask-postprocess-pad-32bit
  source: https://github.com/hustvl/BoxTeacher/issues/11
  report: |2
      File "/scratch/user/app/AdelaiDet/adet/utils/comm.py", line 40, in aligned_bilinear
        tensor = F.pad(
      File "/opt/conda/lib/python3.8/site-packages/torch/nn/functional.py", line 4194, in _pad
        return torch._C._nn.replication_pad2d(input, pad)
    RuntimeError: input tensor must fit into 32-bit index math
    how do I fix this?
  facts: {os: linux}
  cause: tensor-too-large
  confirmed: false
- name: maskrcnn-coco-backward-2080ti
  source: https://github.com/facebookresearch/maskrcnn-benchmark/issues/688
  report: |
    training on COCO stops right at the start
    CUDA 9.0
    cuDNN 7.5 for cuda 9.0
    RTX 2080 ti
      File "/home/user/app/engine/trainer.py", line 76, in do_train
        losses.backward()
      File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/torch/tensor.py", line 107, in backward
        torch.autograd.backward(self, gradient, retain_graph, create_graph)
      File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/torch/autograd/__init__.py", line 93, in backward
        allow_unreachable=True)  # allow_unreachable flag
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, gpu: RTX 2080 Ti, python: '3.6', cuda: '9.0'}
  cause: arch-too-new
- name: mil-training-32bit-index
  source: https://github.com/DearCaat/RRT-MIL/issues/10
  report: |
    RuntimeError: Expected canUse32BitIndexMath(input) && canUse32BitIndexMath(output) to be true, but got false. (Could this error message be improved?
      File "/mnt/e/app/main.py", line 449, in train_loop
        train_logits = model(bag)
      File "/home/user/miniconda3/envs/env/lib/python3.10/site-packages/torch/nn/modules/module.py", line 1501, in _call_impl
        return forward_call(*args, **kwargs)
      File "/mnt/e/app/modules/rrt.py", line 232, in forward
        x = self.online_encoder(x)
  facts: {os: linux}
  cause: tensor-too-large
  confirmed: false
- name: mmseg-one-gpu-fine-several-fail
  source: https://github.com/open-mmlab/mmsegmentation/issues/69
  report: |
    deeplabv3plus_r50-d8_769x769_40k_cityscapes. 一张卡能跑，多卡就报这个错，要重装cuda10.1吗？
      File "/home/user/anaconda3/envs/env/lib/python3.7/site-packages/mmcv/cnn/bricks/conv_module.py", line 185, in forward
        x = self.conv(x)
      File "/home/user/anaconda3/envs/env/lib/python3.7/site-packages/torch/nn/modules/module.py", line 550, in __call__
        result = self.forward(*input, **kwargs)
      File "/home/user/anaconda3/envs/env/lib/python3.7/site-packages/torch/nn/modules/conv.py", line 349, in forward
        return self._conv_forward(input, self.weight)
      File "/home/user/anaconda3/envs/env/lib/python3.7/site-packages/torch/nn/modules/conv.py", line 346, in _conv_forward
        self.padding, self.dilation, self.groups)
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
  facts: {os: linux, python: '3.7'}
  cause: out-of-memory
  also_ok: [known-bug]
  confirmed: false
- name: mnist-example-cnn-train-symbol
  source: https://github.com/pytorch/pytorch/issues/119989
  report: |
    pytorch 2.2, the stock mnist example
    $ python main.py --epochs 1
    Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn34layerNormFwd_execute_internal_implERKNS_7backend11VariantPackEP11CUstream_stRNS0_18LayerNormFwdParamsERKNS1_20NormForwardOperationEmb, version libcudnn_cnn_infer.so.8
    Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn34layerNormFwd_execute_internal_implERKNS_7backend11VariantPackEP11CUstream_stRNS0_18LayerNormFwdParamsERKNS1_20NormForwardOperationEmb, version libcudnn_cnn_infer.so.8
  facts: {os: linux, torch: '2.2'}
  cause: library-shadowed
  confirmed: false
- name: model-cuda-cudnn-850-vs-833
  source: https://github.com/RaleLee/Co-GAT/issues/2
  report: |
    Exception has occurred: RuntimeError
    cuDNN version incompatibility: PyTorch was compiled  against (8, 5, 0) but found runtime version (8, 3, 3). PyTorch already comes bundled with cuDNN. One option to resolving this error is to ensure PyTorch can find the bundled cuDNN.
    File "/data/home/user/app/main.py", line 56, in <module>
        model = model.cuda()
  facts: {os: linux}
  cause: library-shadowed
  confirmed: false
- name: multi-gpu-backward-execution-failed
  source: https://github.com/pytorch/pytorch/issues/40420
  report: |
    multi-GPU training, fails in loss.backward()
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  cause: hardware-fault
  also_ok: [out-of-memory, not-environment, known-bug]
  confirmed: false
- name: multi-v100-yolo2-mapping-error-retyped
  source: https://github.com/longcw/yolo2-pytorch/issues/121
  report: |
    running on 2 to 4 Tesla V100s
    Found GPU0 V100-SXM2-16GB  which requires CUDA_VERSION >= 9000 for optimal performance and fast startup time, but your PyTorch was compiled with CUDA_VERSION 8000. Please install the correct PyTorch binary using instructions from http://pytorch.org warnings.warn(incorrect_binary_warn % (d, name, 9000, CUDA_VERSION))
    ......
    ../python3.5/dist-packages/torch/nn/modules/module.py, line 491, in__call__
        result = self.forward(*input, **kwargs)
    ......
    RuntimeError:CUDNN_Status_Mapping_Errror
  facts: {python: '3.5', cuda: '8.0'}
  cause: arch-too-new
  confirmed: false
- name: multispeaker-fails-single-speaker-fine
  source: https://github.com/jaywalnut310/vits/issues/107
  report: |
    the one-speaker model trains fine, the multi-speaker one gives RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    ../aten/src/ATen/native/cuda/Indexing.cu:1088: indexSelectSmallIndex: block: [0,0,0], thread: [19,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
    ../aten/src/ATen/native/cuda/Indexing.cu:1088: indexSelectSmallIndex: block: [0,0,0], thread: [20,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
  cause: not-environment
  confirmed: false
- name: nemo-fastconformer-intermittent
  source: https://github.com/NVIDIA-NeMo/Speech/pull/15858
  report: |
    training a FastConformer speech model with bigger batches / longer audio crashes after a while
    .../asr/modules/conformer_encoder.py:654  self.pre_encode(x=audio_signal, lengths=length)
    .../asr/parts/submodules/subsampling.py:710  x = layer(x)
    .../torch/nn/modules/conv.py:543             return F.conv2d(...)
    RuntimeError: Expected canUse32BitIndexMath(input) && canUse32BitIndexMath(output) to be true, but got false.
  cause: tensor-too-large
- name: nightly-cu130-sublibrary-mismatch
  source: https://github.com/pytorch/pytorch/issues/185512
  report: |
    F.conv2d fails on the PyTorch nightly (cu130), conda env
    RuntimeError: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
  facts: {cuda: '13.0'}
  cause: library-shadowed
  also_ok: [known-bug]
- name: nnunet-two-gpus-epoch-zero
  source: https://github.com/MIC-DKFZ/nnUNet/issues/1981
  report: |
    CUDA_VISIBLE_DEVICES=0,1 nnUNetv2_train Dataset006_Lung 3d_lowres 0 -num_gpus 2
    dies in epoch 0 with
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
    cuda 11.8 & pytorch 2.2.1
  facts: {torch: 2.2.1, cuda: '11.8'}
  cause: known-bug
  also_ok: [out-of-memory, library-shadowed]
  confirmed: false
- name: no-valid-algorithm-bare
  source: https://github.com/TQTQliu/MVSGaussian/issues/18
  report: |
    how do I deal with this
    RuntimeError: Unable to find a valid cuDNN algorithm to run convolution
  cause: out-of-memory
  also_ok: [arch-too-new]
- name: no-valid-convolution-after-upgrade
  source: https://github.com/MODCT/Celery-LaTex-OCR/issues/3
  report: |
    started when I upgraded pytorch to 1.13.1+cu117, the cu116 build does it too
    RuntimeError: no valid convolution algorithms available in CuDNN
  facts: {cuda: '11.7'}
  cause: known-bug
  places: 2
- name: ocr-demo-6021-vs-5110
  source: https://github.com/pytorch/pytorch/issues/5369
  report: |
    RuntimeError: cuDNN version mismatch: PyTorch was compiled against 6021 but linked against 5110
        model = crnn.CRNN(32, 1, len(alphabet)+1, 256, 1).cuda()
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/modules/rnn.py", line 123, in _apply
        self.flatten_parameters()
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/modules/rnn.py", line 65, in flatten_parameters
        if not any_param.is_cuda or not torch.backends.cudnn.is_acceptable(any_param):
  facts: {os: linux}
  cause: library-shadowed
  confirmed: false
- name: permuted-patches-not-supported
  source: https://github.com/loeweX/Greedy_InfoMax/issues/3
  report: |
    running the repo's vision experiment with its own command gives
    CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
    Ubuntu 16.04.6 LTS
    Python 3.6
    CUDA 10.0
    cudnn 7.6.4
    Pytorch 1.4.0
  facts: {os: linux, python: '3.6', torch: 1.4.0}
  cause: not-environment
  also_ok: [known-bug]
- name: pia-get-no-engine-torch23
  source: https://github.com/open-mmlab/PIA/issues/49
  report: |
    RuntimeError: GET was unable to find an engine to execute this computation
    followed the project's yml. it is the gpu build, I used
    pip install torch==2.3.0+cu118 torchvision==0.18.0+cu118 torchaudio==2.3.0+cu118 --index-url https://download.pytorch.org/whl/cu118
  facts: {cuda: '11.8'}
  cause: known-bug
  also_ok: [library-shadowed, out-of-memory]
  confirmed: false
- name: pix2pixhd-windows-scatter-assert
  source: https://github.com/NVIDIA/pix2pixHD/issues/176
  report: |
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR when I start training
    C:/w/1/s/windows/pytorch/aten/src/THC/THCTensorScatterGather.cu:188: block: [139,0,0], thread: [416,0,0] Assertion `indexValue >= 0 && indexValue < tensor.sizes[dim]` failed.
    C:/w/1/s/windows/pytorch/aten/src/THC/THCTensorScatterGather.cu:188: block: [139,0,0], thread: [417,0,0] Assertion `indexValue >= 0 && indexValue < tensor.sizes[dim]` failed.
  facts: {os: windows}
  cause: not-environment
  confirmed: false
- name: pointnet-classification-bare-status
  source: https://github.com/yanx27/Pointnet_Pointnet2_pytorch/issues/229
  report: |
    python train_classification.py --model pointnet2_cls_ssg --use_normals --log_dir pointnet2_cls_ssg_normal
    gives me CUDNN_STATUS_EXECUTION_FAILED, what can I do?
  cause: arch-too-new
  also_ok: [out-of-memory, not-environment]
- name: pose-training-plan-failed
  source: https://github.com/ultralytics/ultralytics/issues/11781
  report: |
    odd warning each time I train yolov8n pose. tiny batches don't remove it. Pytorch 2.3.0 with Cuda 11.8 and cudnn 8.7.0, which should go together
    C:\Users\user\Anaconda3\envs\env\Lib\site-packages\torch\nn\modules\conv.py:456: UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED (Triggered internally at C:\cb\pytorch_1000000000000\work\aten\src\ATen\native\cudnn\Conv_v8.cpp:919.)
      return F.conv2d(input, weight, bias, self.stride,
  facts: {os: windows, torch: 2.3.0, cuda: '11.8'}
  cause: known-bug
  confirmed: false
- name: refinenet-not-initialized
  source: https://github.com/DrSleep/light-weight-refinenet/issues/65
  report: |
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED
    the log is full of these
    /pytorch/aten/src/THCUNN/SpatialClassNLLCriterion.cu:106: cunn_SpatialClassNLLCriterion_updateOutput_kernel: block: [3,0,0], thread: [911,0,0] Assertion `t >= 0 && t < n_classes` failed.
    /pytorch/aten/src/THCUNN/SpatialClassNLLCriterion.cu:106: cunn_SpatialClassNLLCriterion_updateOutput_kernel: block: [3,0,0], thread: [1016,0,0] Assertion `t >= 0 && t < n_classes` failed.
  cause: not-environment
  confirmed: false
- name: resnet18-torch20-cu118-abort
  source: https://github.com/pytorch/pytorch/issues/97041
  report: |
    resnet18 forward aborts with pytorch 2.0, a model of only Linear layers is fine
    Could not load library libcudnn_cnn_infer.so.8. Error: libnvrtc.so: cannot open shared object file: No such file or directory
    Aborted (core dumped)

    PyTorch version: 2.0.0+cu118
    Is debug build: False
    CUDA used to build PyTorch: 11.8
    ROCM used to build PyTorch: N/A

    OS: Ubuntu 22.04.2 LTS (x86_64)
    Libc version: glibc-2.35

    Python version: 3.10.10 (main, Mar 16 2023, 16:15:30) [GCC 11.3.0] (64-bit runtime)
    Is CUDA available: True
    CUDA runtime version: Could not collect
  facts: {os: linux, python: 3.10.10, cuda: '11.8'}
  cause: known-bug
  also_ok: [library-missing]
- name: resnet3d-only-with-benchmark
  source: https://github.com/pytorch/pytorch/issues/14019
  report: |
    turned resnet50 into 3D (Conv3d, BatchNorm3d). with cudnn.benchmark = True I get
    RuntimeError: CuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    with False it's fine

    PyTorch version: 0.4.1
    Is debug build: No
    CUDA used to build PyTorch: 9.2.148

    OS: Ubuntu 18.04.1 LTS

    Python version: 3.7
    Is CUDA available: Yes
    CUDA runtime version: 10.0.130
    GPU models and configuration:
    GPU 0: TITAN X (Pascal)
    GPU 1: TITAN X (Pascal)

    Nvidia driver version: 410.73
    cuDNN version: Probably one of the following:
    /usr/lib/x86_64-linux-gnu/libcudnn.so.7.3.1
    [pip] torch (0.4.1)
    [pip] torchvision (0.2.1)
  facts: {os: linux, gpu: TITAN X (Pascal), driver: '410.73', python: '3.7', torch: 0.4.1, torchvision: 0.2.1}
  cause: known-bug
  also_ok: [out-of-memory]
  confirmed: false
- name: review-model-first-batch-internal-error
  source: https://github.com/ShomyLiu/Neu-Review-Rec/issues/19
  report: |
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    命令：python3 main.py train --model=NARRE --num_fea=2 --output=lfm --dataset=men
    vocab_size => 50002
    word_dim => 300
    user_num => 34136
    item_num => 76418
    batch_size => 1
    start training....
    2020-11-26 22:25:11  Epoch 0...
    Traceback (most recent call last):
      File "main.py", line 85, in train
        output = model(train_datas)
      File "/home/user/env/lib/python3.6/site-packages/torch/nn/modules/module.py", line 722, in _call_impl
        result = self.forward(*input, **kwargs)
  facts: {os: linux, python: '3.6'}
  cause: not-environment
  also_ok: [out-of-memory]
- name: rnn-over-split-chunks-gpu-only
  source: https://github.com/pytorch/pytorch/issues/5213
  report: |
    I loop over torch.split chunks of a [657, 700] FloatTensor and feed each to an LSTM or GRU (both fail). perfect on CPU; on GPU anything but the RNN forward works in that loop
      File "/home/user/app/models.py", line 80, in forward
        output, hidden = self.document_rnn(sentence_embeddings_per_doc, self.document_rnn_hidden)
      File "/usr/local/lib/python3.5/dist-packages/torch/nn/modules/module.py", line 357, in __call__
        result = self.forward(*input, **kwargs)
      File "/usr/local/lib/python3.5/dist-packages/torch/nn/modules/rnn.py", line 181, in forward
        output, hidden = func(input, self.all_weights, hx, batch_sizes)
      File "/usr/local/lib/python3.5/dist-packages/torch/nn/_functions/rnn.py", line 315, in forward
        return func(input, *fargs, **fkwargs)
      File "/usr/local/lib/python3.5/dist-packages/torch/nn/_functions/rnn.py", line 284, in forward
        Variable(dropout_desc.state) if dropout_desc.state is not None else None)
    RuntimeError: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, python: '3.5'}
  cause: not-environment
  also_ok: [known-bug]
  confirmed: false
- name: rtx2080ti-requires-cuda-version-9000
  source: https://github.com/jd730/OICR-pytorch/issues/27
  report: |
    my setup is pytorch 0.4.0+cuda9.0. first I got
    Found GPU0 GeForce RTX 2080 Ti which requires CUDA_VERSION >= 9000 for optimal performance and fast startup time, but your PyTorch was compiled with CUDA_VERSION 8000.
    and now
     File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/torch/nn/modules/conv.py", line 301, in forward
        self.padding, self.dilation, self.groups)
    RuntimeError: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, gpu: GeForce RTX 2080 Ti, python: '3.6', torch: 0.4.0}
  cause: arch-too-new
  confirmed: false
- name: rtx3070-sm86-warning-then-execution-failed
  source: https://github.com/VinAIResearch/CPM/issues/9
  report: |
    Ubuntu 21.04, CUDA 11.2, pytorch 1.6 from the project's environment
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
    there's a warning too:
    GeForce RTX 3070 with CUDA capability sm_86 is not compatible with the current PyTorch installation. The current PyTorch install supports CUDA capabilities sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37.
  facts: {os: linux, gpu: GeForce RTX 3070, torch: '1.6'}
  cause: arch-too-new
  confirmed: false
- name: rtx3080-torch100-mapping-error
  source: https://github.com/j96w/DenseFusion/issues/205
  report: |
    RuntimeError: cuDNN error:CUDNN_STATUS_MAPPING_ERROR
    Rtx3080
    cuda:10.0
    pytorch:1.0.0
    cudnn:7.3.5
      File "/home/user/app/lib/network.py", line 36, in forward
        x = self.model(x)
      File "/home/user/anaconda3/envs/env/lib/python3.5/site-packages/torch/nn/modules/module.py", line 489, in __call__
        result = self.forward(*input, **kwargs)
      File "/home/user/anaconda3/envs/env/lib/python3.5/site-packages/torch/nn/parallel/data_parallel.py", line 141, in forward
        return self.module(*inputs[0], **kwargs[0])
  facts: {os: linux, python: '3.5', torch: 1.0.0, cuda: '10.0'}
  cause: arch-too-new
  confirmed: false
- name: rtx3090-occupancy-net-mapping-error
  source: https://github.com/autonomousvision/convolutional_occupancy_networks/issues/33
  report: |
    I get CUDNN_STATUS_MAPPING_ERROR with this repo. I have a 3090 and cuda 11.4
  cause: arch-too-new
  confirmed: false
- name: rtx4090-readme-env-batchnorm
  source: https://github.com/botaoye/OSTrack/issues/126
  report: |
    set up as the README says: python3.8, cuda10.2, cudnn7.6.5, torch1.9.0
    /opt/anaconda3/envs/env/lib/python3.8/site-packages/torch/cuda/__init__.py:106: UserWarning:
    NVIDIA GeForce RTX 4090 with CUDA capability sm_89 is not compatible with the current PyTorch installation.
    The current PyTorch install supports CUDA capabilities sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37.
    ...
      File "/opt/anaconda3/envs/env/lib/python3.8/site-packages/torch/nn/modules/module.py", line 1051, in _call_impl
        return forward_call(*input, **kwargs)
      File "/opt/anaconda3/envs/env/lib/python3.8/site-packages/torch/nn/modules/batchnorm.py", line 167, in forward
        return F.batch_norm(
    ...
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, gpu: NVIDIA GeForce RTX 4090, python: '3.8', torch: 1.9.0, cuda: '10.2'}
  cause: arch-too-new
  confirmed: false
- name: rtx8000-conv2d-certain-sizes
  source: https://github.com/pytorch/pytorch/issues/27115
  report: |
    Conv2d fails for some sizes when cudnn.benchmark=True, e.g. 128 to 512 channels, kernel 5, input (1,128,135,135)
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    PyTorch 1.2.0
    Centos 7
    conda install pytorch torchvision cudatoolkit=10.0 -c pytorch
    GPU model: Quadro RTX 8000
    Nvidia Driver 430.50
  facts: {os: linux, gpu: Quadro RTX 8000, driver: '430.50', torch: 1.2.0, cuda: '10.0'}
  cause: known-bug
- name: sam-finetune-mid-epoch-assert-l20
  source: https://github.com/talshaharabany/AutoSAM/issues/13
  report: |
    训练到大约48%（第44/92批）就崩了，试了很多次都会出现，每次的step不一样
    PyTorch  2.1.2
    Python  3.10(ubuntu22.04)
    CUDA  11.8
    GPU L20(48GB) * 1
    ../aten/src/ATen/native/cuda/Loss.cu:94: operator(): block: [161,0,0], thread: [32,0,0] Assertion `input_val >= zero && input_val <= one` failed.
    ...
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, gpu: L20, python: '3.10', torch: 2.1.2}
  cause: not-environment
  confirmed: false
- name: sam2-video-s-kv-multiple-of-64
  source: https://github.com/facebookresearch/sam2/issues/23
  report: |
    video inference fails, image inference is fine
    x = F.scaled_dot_product_attention(
    RuntimeError: cuDNN Frontend error: s_kv not a multiple of 64 or d not a multiple of 64 is not supported with cudnn version below 8.9.6
    >>> print(torch.backends.cudnn.version())
    8700
  cause: known-bug
  confirmed: false
- name: sd-monitors-freeze-3080ti
  source: https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/7075
  report: |
    Windows, 3080 Ti. on generate all monitors and the mouse freeze for a moment, sometimes go black, then the webui has crashed. lucky to get one 512x512 image. same with or without --xformers
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
    and also
    CUDA error: the launch timed out
  facts: {os: windows}
  cause: watchdog-timeout
  also_ok: [hardware-fault]
  confirmed: false
- name: sd3-ksampler-s-kv-multiple-of-64
  source: https://github.com/Comfy-Org/ComfyUI/issues/3691
  report: |
    SD3 on the portable build with nightly pytorch, all other models work
    Error occurred when executing KSampler:

    cuDNN Frontend error: s_kv not a multiple of 64 with dropout enabled is not supported with cudnn version below 9.0.0

    File "D:\app\ComfyUI_windows_portable_nightly_pytorch\ComfyUI\execution.py", line 151, in recursive_execute
    output_data, output_ui = get_output_data(obj, input_data_all)
  facts: {os: windows}
  cause: known-bug
- name: sdpa-script-no-execution-plans
  source: https://github.com/huggingface/diffusers/issues/9704
  report: |
    scaled_dot_product_attention on half tensors of shape (2, 4, 8, 16) under SDPBackend.CUDNN_ATTENTION, with cudnn logging on
    Could not load library libnvrtc.so.12. Error: libnvrtc.so.12: cannot open shared object file: No such file or directory
    Could not load library libnvrtc.so. Error: libnvrtc.so: cannot open shared object file: No such file or directory
    Traceback (most recent call last):
      File "/home/user/sdpa.py", line 22, in <module>
        print(model(*inputs))
    RuntimeError: cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph.
  facts: {os: linux}
  cause: library-missing
  also_ok: [known-bug]
  confirmed: false
- name: sdxl-batch8-int-max
  source: https://github.com/Stability-AI/generative-models/issues/126
  report: |
    SDXL, a batch of 8 prompts fails, under 7 is ok
    ----> 4 images = pipe(prompt=prompt).images
    File ~/.conda/envs/env/lib/python3.10/site-packages/torch/autograd/grad_mode.py:27, in _DecoratorContextManager.__call__.<locals>.decorate_context(*args, **kwargs)
    upsample_nearest_nhwc only supports output tensors with less than INT_MAX elements
  facts: {os: linux}
  cause: tensor-too-large
  confirmed: false
- name: segmentation-backward-bare-internal-error
  source: https://github.com/yassouali/pytorch-segmentation/issues/77
  report: |
    Traceback (most recent call last):
      File "train.py", line 42, in main
        trainer.train()
      File "/app/trainer.py", line 72, in _train_epoch
        loss.backward()
      File "/anaconda3/envs/env/lib/python3.6/site-packages/torch/tensor.py", line 107, in backward
        torch.autograd.backward(self, gradient, retain_graph, create_graph)
      File "/anaconda3/envs/env/lib/python3.6/site-packages/torch/autograd/__init__.py", line 93, in backward
        allow_unreachable=True)  # allow_unreachable flag
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
  facts: {python: '3.6'}
  cause: out-of-memory
  also_ok: [known-bug, not-environment]
  confirmed: false
- name: speechbrain-vad-on-gpu
  source: https://github.com/speechbrain/speechbrain/issues/2970
  report: |
    SpeechBrain VAD (vad-crdnn-libriparty) on cuda. recordings over 30 minutes die in double_check_speech_segments, short ones are ok. I checked and the tensors are contiguous
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may  appear if you passed in a non-contiguous input.
  cause: tensor-too-large
- name: stereocrafter-32bit-index-math
  source: https://github.com/TencentARC/StereoCrafter/issues/30
  report: |
    python depth_splatting_inference.py on my sample.mp4, in a container
    /opt/conda/envs/env/lib/python3.8/site-packages/Forward_Warp-0.0.1-py3.8.egg/Forward_Warp/forward_warp.py:19: SyntaxWarning: "is" with a literal. Did you mean "=="?
    RuntimeError: input tensor must fit into 32-bit index math
  facts: {os: linux, python: '3.8'}
  cause: tensor-too-large
  confirmed: false
- name: stgcnn-not-supported-torch14
  source: https://github.com/abduallahmohamed/Social-STGCNN/issues/44
  report: |
    just running the repo's code, pytorch 1.4.0
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
  facts: {torch: 1.4.0}
  cause: known-bug
  also_ok: [tensor-too-large, not-environment]
  confirmed: false
- name: stylegan2-1024-not-supported
  source: https://github.com/rosinality/stylegan2-pytorch/issues/30
  report: |
    one GPU or several, V100, --size 1024, even with --batch 1. conda env with python 3.7, cudatoolkit 10.1, pytorch 1.3
      File "./app/model.py", line 256, in forward
        out = F.conv_transpose2d(input, weight, padding=0, stride=2, groups=batch)
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
  facts: {gpu: V100, python: '3.7', torch: '1.3', cuda: '10.1'}
  cause: tensor-too-large
- name: swin-unetr-v100-wrapped-assert
  source: https://github.com/Project-MONAI/research-contributions/issues/153
  report: |
    Swin UNETR training: RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    ../aten/src/ATen/native/cuda/ScatterGatherKernel.cu:365: operator(): block: [1142,0,0], thread: [84,0,0] A
    ssertion `idx_dim >= 0 && idx_dim < index_size && "index out of bounds"` failed.
    ../aten/src/ATen/native/cuda/ScatterGatherKernel.cu:365: operator(): block: [456,0,0], thread: [92,0,0] As
    sertion `idx_dim >= 0 && idx_dim < index_size && "index out of bounds"` failed.

    Python 3.7.7 (default, Sep 22 2022, 13:53:33)
    [GCC 9.3.0] on linux
    PRETTY_NAME="Red Hat Enterprise Linux Server 7.7 (Maipo)"
     NVIDIA-SMI 455.23.05    Driver Version: 455.23.05    CUDA Version: 11.1
    2 NVIDIA V100 PCIe 32 GB GPUs
  facts: {os: linux, driver: 455.23.05, python: 3.7.7}
  cause: not-environment
- name: swinunetr-swap-no-valid-algorithm
  source: https://github.com/Project-MONAI/tutorials/issues/969
  report: |
    took the MONAI spleen 3d tutorial and swapped UNet for SwinUNETR (img_size 96x96x96, feature_size 48). once it iterates:
    RuntimeError: Unable to find a valid cuDNN algorithm to run convolution
    restarting the kernel didn't help
  cause: out-of-memory
  also_ok: [not-environment]
  confirmed: false
- name: t2f-7401-vs-7301
  source: https://github.com/akanimax/T2F/issues/6
  report: |
    went from pytorch 0.4.0 to 1.0.0 because interpolate wouldn't import, now train_network.py says
    RuntimeError: cuDNN version incompatibility: PyTorch was compiled against 7401 but linked against 7301
  facts: {torch: 1.0.0}
  cause: library-shadowed
  confirmed: false
- name: test-command-small-index-assert
  source: https://github.com/Mukosame/AODA/issues/11
  report: |
    the test command fails
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
    ../aten/src/ATen/native/cuda/Indexing.cu:1255: indexSelectSmallIndex: block: [0,0,0], thread: [12,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
    ../aten/src/ATen/native/cuda/Indexing.cu:1255: indexSelectSmallIndex: block: [0,0,0], thread: [13,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
    [HAMI-core Msg(1884:140473908403584:multiprocess_memory_limit.c:497)]: Calling exit handler 1884
  cause: not-environment
- name: tiny-conv2d-bad-param
  source: https://github.com/pytorch/pytorch/issues/1406
  report: |
    input = torch.autograd.Variable(torch.randn(3, 3, 7, 7))
    x = torch.nn.Conv2d(1, 10, 3, 3)
    >>> x.cuda()(input.cuda())
    RuntimeError: CUDNN_STATUS_BAD_PARAM
  cause: not-environment
- name: torch250-no-execution-plans
  source: https://github.com/bytedance/UNO/issues/56
  report: |
    torch 2.5.0+cu121
    cuDNN Frontend error: [cudnn_frontend] Error: No execution plans support the graph.
  facts: {cuda: '12.1'}
  cause: known-bug
  confirmed: false
- name: tracker-nvs315-arch-mismatch
  source: https://github.com/hyseob/PyMDNet/issues/6
  report: |2
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/modules/conv.py", line 237, in forward
        self.padding, self.dilation, self.groups)
      File "/usr/local/lib/python2.7/dist-packages/torch/nn/functional.py", line 40, in conv2d
        return f(input, weight, bias)
    RuntimeError: CUDNN_STATUS_ARCH_MISMATCH

    GPU: nvidia NVS 315
    OS: Ubuntu 16.04
  facts: {os: linux}
  cause: arch-too-old
  confirmed: false
- name: tracking-10gb-no-valid-algorithm
  source: https://github.com/NVlabs/BundleSDF/issues/58
  report: |
    running the script on the milk dataset (1932 images, 640x480), 10GB card. it crashes before finishing
    RuntimeError: Unable to find a valid cuDNN algorithm to run convolution
  cause: out-of-memory
- name: train-cuda9-arch-mismatch
  source: https://github.com/chenyuntc/pytorch-best-practice/issues/12
  report: |
    python main.py train on ubuntu16.04+cuda9.0+cudnn7.0.5, the setup that lots of tutorials use. compute capability is 2.1
    RuntimeError: cuDNN error: CUDNN_STATUS_ARCH_MISMATCH
  facts: {os: linux}
  cause: arch-too-old
  confirmed: false
- name: translator-run-get-engine
  source: https://github.com/dmMaze/BallonsTranslator/issues/382
  report: |
    windows, I click run and get
    GET was unable to find an engine to execute this computation
    Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!
  facts: {os: windows}
  cause: library-missing
- name: tts-training-get-engine-backward
  source: https://github.com/litagin02/Style-Bert-VITS2/issues/172
  report: |
    training errors out
    Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib/libcudnn_cnn_train.so.8: symbol _ZN5cudnn3cnn34layerNormFwd_execute_internal_implERKNS_7backend11VariantPackEP11CUstream_stRNS0_18LayerNormFwdParamsERKNS1_20NormForwardOperationEmb, version libcudnn_cnn_infer.so.8 not defined in file libcudnn_cnn_infer.so.8 with link time reference
    [rank0]:     scaler.scale(loss_slm).backward()
    [rank0]:   File "/root/app/venv/lib/python3.10/site-packages/torch/_tensor.py", line 525, in backward
    [rank0]:     torch.autograd.backward(
    [rank0]:   File "/root/app/venv/lib/python3.10/site-packages/torch/autograd/__init__.py", line 267, in backward
    [rank0]:     _engine_run_backward(
    [rank0]:   File "/root/app/venv/lib/python3.10/site-packages/torch/autograd/graph.py", line 744, in _engine_run_backward
    [rank0]:     return Variable._execution_engine.run_backward(  # Calls into the C++ engine to run the backward pass
    [rank0]: RuntimeError: GET was unable to find an engine to execute this computation
  facts: {os: linux}
  cause: library-shadowed
  confirmed: false
- name: unet-loss-assert-not-initialized
  source: https://github.com/rezazad68/TMUnet/issues/6
  report: |
    getting a CUDNN_STATUS_NOT_INITIALIZED error
    /pytorch/aten/src/ATen/native/cuda/Loss.cu:115: operator(): block: [487,0,0], thread: [54,0,0] Assertion `input_val >= zero && input_val <= one` failed.
    /pytorch/aten/src/ATen/native/cuda/Loss.cu:115: operator(): block: [487,0,0], thread: [55,0,0] Assertion `input_val >= zero && input_val <= one` failed.
  cause: not-environment
  confirmed: false
- name: vae-decode-5090-sublibrary-mismatch
  source: https://github.com/pytorch/pytorch/issues/185746
  report: |
    any F.conv2d() call gives CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH, VAEDecode hits it most reliably

    PyTorch version: 2.13.0.dev20260530+cu132
    Is debug build: False
    CUDA used to build PyTorch: 13.2
    ROCM used to build PyTorch: N/A

    OS: Microsoft Windows 11 Home (10.0.26200 64-bit)

    Python version: 3.13.11 (tags/v3.13.11:6278944, Dec  5 2025, 16:26:58) [MSC v.1944 64 bit (AMD64)] (64-bit runtime)
    Is CUDA available: True
    CUDA runtime version: 13.3.33
    GPU models and configuration: GPU 0: NVIDIA GeForce RTX 5090
    Nvidia driver version: Could not collect
    cuDNN version: Could not collect
  facts: {os: windows, gpu: NVIDIA GeForce RTX 5090, python: 3.13.11, cuda: '13.2'}
  cause: library-shadowed
  also_ok: [known-bug]
  confirmed: false
- name: vision-model-backward-dbias
  source: https://github.com/pytorch/pytorch/issues/137347
  report: |
    backward on Llama 3.2 Vision, bf16 attention with a bool mask, fails since the 10/2 nightly
    RuntimeError: cuDNN Frontend error: For cuDNN version below 9.5.0, dBias not support s_q/s_kv which aren't multiple of 64
  cause: known-bug
- name: vits-finetune-large-index-assert
  source: https://github.com/SayaSS/vits-finetuning/issues/5
  report: |
    tried a multiple training run and got
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
    /pytorch/aten/src/THC/THCTensorIndex.cu:272: indexSelectLargeIndex: block: [59,0,0], thread: [0,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
    /pytorch/aten/src/THC/THCTensorIndex.cu:272: indexSelectLargeIndex: block: [59,0,0], thread: [1,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
  cause: not-environment
  confirmed: false
- name: vllm-image-normalize-internal-error
  source: https://github.com/vllm-project/vllm/issues/51717
  report: |
    vllm with --mm-device-do-normalize crashes while preprocessing images
    (Worker_TP3 pid=1313) ERROR 08-11 00:30:46 [multiproc_executor.py:1033]   File "/app/.venv/lib/python3.12/site-packages/vllm/v1/worker/gpu_model_runner.py", line 3243, in _execute_mm_encoder
    (Worker_TP3 pid=1313) ERROR 08-11 00:30:46 [multiproc_executor.py:1033]     batch_outputs = model.embed_multimodal(**mm_kwargs_batch)
    (Worker_TP3 pid=1313) ERROR 08-11 00:30:46 [multiproc_executor.py:1033]   File "/app/.venv/lib/python3.12/site-packages/vllm/model_executor/models/qwen2_5_vl.py", line 1443, in _process_image_input
    (Worker_TP3 pid=1313) ERROR 08-11 00:30:46 [multiproc_executor.py:1033]     pixel_values = self.input_norm(pixel_values, self.visual.dtype)
    ...
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR

    [pip3] nvidia-cudnn-cu13==9.20.0.48
    [pip3] torch==2.13.0+cu130
    [pip3] torchaudio==2.11.0+cu130
    [pip3] torchvision==0.28.0+cu130
  facts: {os: linux, python: '3.12', cuda: '13.0'}
  cause: tensor-too-large
  also_ok: [out-of-memory]
- name: vocoder-backward-then-error59
  source: https://github.com/geneing/WaveRNN-Pytorch/issues/2
  report: |
    train.py fails, my pytorch is v1.0.1
    THCudaCheck FAIL file=/opt/conda/conda-bld/pytorch_1549630534704/work/torch/csrc/generic/serialization.cpp line=23 error=59 : device-side assert triggered
      File "train.py", line 319, in train_loop
        loss.backward()
      File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/torch/tensor.py", line 102, in backward
        torch.autograd.backward(self, gradient, retain_graph, create_graph)
      File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/torch/autograd/__init__.py", line 90, in backward
        allow_unreachable=True)  # allow_unreachable flag
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED

    During handling of the above exception, another exception occurred:
  facts: {os: linux, python: '3.6', torch: 1.0.1}
  cause: not-environment
  confirmed: false
- name: vocoder-step345-n-classes-assert
  source: https://github.com/fatchord/WaveRNN/issues/41
  report: |
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
    Trainable Parameters: 4.481M
    Loading Model: "checkpoints/9bit_mulaw/latest_weights.pyt"
    /pytorch/aten/src/THCUNN/SpatialClassNLLCriterion.cu:99: void cunn_SpatialClassNLLCriterion_updateOutput_kernel(T *, T *, T *, long *, T *, int, int, int, int, int, long) [with T = float, AccumT = float]: block: [6,0,0], thread: [611,0,0] Assertion `t >= 0 && t < n_classes` failed.
    | Epoch: 1/157 (345/3205) | Loss: 4.921 | 0.54 steps/s | Step: 0k |
  cause: not-environment
  confirmed: false
- name: voice-conversion-ten-minutes
  source: https://github.com/fumiama/Retrieval-based-Voice-Conversion-WebUI/issues/105
  report: |
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.
    voice conversion, only with input files over roughly 10 minutes, cut shorter they go through. Linux, Python 3.10.16
  facts: {os: linux, python: 3.10.16}
  cause: tensor-too-large
  confirmed: false
- name: voice-training-stops-at-same-iteration
  source: https://github.com/voice-cloning-app/Voice-Cloning-App/issues/75
  report: |
    training always stops at exactly iteration 129 or 149 with
    cuDNN error: CUDDN_STATUS_EXECUTION_FAILED
    the window stays open but nothing more happens
  cause: not-environment
  also_ok: [out-of-memory]
- name: voxelnet-training-execution-failed
  source: https://github.com/traveller59/second.pytorch/issues/43
  report: |
    training a people detector gives this
      File "./pytorch/train.py", line 245, in train
        ret_dict = net(example_torch)
      File "/home/user/anaconda3/envs/env/lib/python3.6/site-packages/torch/nn/modules/module.py", line 479, in __call__
        result = self.forward(*input, **kwargs)
      File "/home/user/app/pytorch/models/voxelnet.py", line 671, in forward
        voxel_features = self.voxel_feature_extractor(voxels, num_points)
    ...
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  facts: {os: linux, python: '3.6'}
  cause: arch-too-new
  also_ok: [out-of-memory]
- name: wavernn-windows-3080-after-few-steps
  source: https://github.com/fatchord/WaveRNN/issues/215
  report: |
    - Windows 10 x64
    - RTX 3080
    - PyTorch 1.7.0
      - CUDA 11.0
      - cuDNN 8.0.4
    train_wavernn.py does a few steps, then fails inside pytorch with either
    CUDNN_STATUS_EXECUTION_FAILED
    CUDNN_STATUS_INTERNAL_ERROR
    train_tacotron.py has no trouble. a source build with a newer CUDA didn't help
  facts: {os: windows, gpu: RTX 3080, torch: 1.7.0, cuda: '11.0'}
  cause: known-bug
  also_ok: [watchdog-timeout]
  confirmed: false
- name: webui-torch2-find-engine
  source: https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/9552
  report: |
    stable diffusion webui on pytorch 2.0.0
    RuntimeError: FIND was unable to find an engine to execute this computation
  facts: {torch: 2.0.0}
  cause: known-bug
  also_ok: [library-shadowed, out-of-memory]
  confirmed: false
- name: windows-ci-flaky-cudnn-version
  source: https://github.com/pytorch/audio/pull/3380
  report: |
    flaky failures in our Windows CI
    RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (8, 7, 0) but found runtime version (8, 5, 0). PyTorch already comes bundled with cuDNN. One option to resolving this error is to ensure PyTorch can find the bundled cuDNN.
  facts: {os: windows}
  cause: library-shadowed
- name: wsl-conv2d-aborts-matmul-works
  source: https://github.com/pytorch/pytorch/issues/85773
  report: |
    fresh Ubuntu 22.04 in WSL, miniconda, pytorch with cudatoolkit=11.3, nothing else from nvidia installed. crashes on a Conv2d forward
    torch.cuda.is_available()=True
    Y.shape=torch.Size([2, 3, 4, 4])
    matrix multiply works
    Could not load library libcudnn_cnn_infer.so.8. Error: libcuda.so: cannot open shared object file: No such file or directory
    Please make sure libcudnn_cnn_infer.so.8 is in your library path!
    Aborted
  cause: library-missing
  confirmed: false
- name: yolo-pose-windows-gtx1070-batch1
  source: https://github.com/ultralytics/ultralytics/issues/16813
  report: |
    yolo11n-pose training overflows every time, even at batch=1 (imgsz=640, workers=8)
    Ultralytics 8.3.9 🚀 Python-3.9.12 torch-2.1.1+cu121 CUDA:0 (NVIDIA GeForce GTX 1070, 8192MiB)
        return F.conv2d(input, weight, bias, self.stride,
    RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR
      File "d:\Users\user\anaconda3\lib\site-packages\torch\nn\modules\conv.py", line 456, in _conv_forward
        return F.conv2d(input, weight, bias, self.stride,
    RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED
    Traceback (most recent call last):
      File "<string>", line 1, in <module>
      File "d:\Users\user\anaconda3\lib\multiprocessing\spawn.py", line 116, in spawn_main
        exitcode = _main(fd, parent_sentinel)
      File "d:\Users\user\anaconda3\lib\multiprocessing\spawn.py", line 125, in _main
        prepare(preparation_data)
      File "d:\Users\user\anaconda3\lib\multiprocessing\spawn.py", line 236, in prepare
        _fixup_main_from_path(data['init_main_from_path'])
  facts: {os: windows, gpu: NVIDIA GeForce GTX 1070, python: 3.9.12, cuda: '12.1'}
  cause: out-of-memory
  also_ok: [not-environment]
  confirmed: false
  places: 2
- name: yolo-training-cnn-train-symbol
  source: https://github.com/ultralytics/ultralytics/issues/10203
  report: |
    ultralytics can't load the cuda modules, this repeats over and over
      0%|          | 0/10 [00:00<?, ?it/s]Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/11.8.0/lib64/libcudnn_cnn_train.so.8: symbol _ZN10cask_cudnn2kr8isAmpereEPNS0_5spa_tERKi, version libcudnn_cnn_infer.so.8 not defined in file libcudnn_cnn_infer.so.8 with link time reference
  facts: {os: linux}
  cause: library-shadowed
  confirmed: false
- name: yolov10-amp-check-aborts
  source: https://github.com/THU-MIG/yolov10/issues/395
  report: |
    followed the install steps on wsl2 and ran train. do I need cuDNN on top of the conda packages?
    AMP: running Automatic Mixed Precision (AMP) checks with YOLOv8n...
    Could not load library libcudnn_cnn_infer.so.8. Error: libcuda.so: cannot open shared object file: No such file or directory
    Aborted
  cause: library-missing
- name: yolov5-epoch30-validation-no-algorithm
  source: https://github.com/ultralytics/yolov5/issues/11250
  report: |
    yolov5, validating every 10 epochs. it trains fine at first, then fails when epoch 30 ends and validation is about to start. ran it twice more, same epoch
    RuntimeError: Unable to find a valid cuDNN algorithm to run convolution
  cause: out-of-memory
- name: yolov5-gtx960-alloc-failed
  source: https://github.com/ultralytics/yolov5/issues/1093
  report: |
    python train.py --data data.yaml --cfg yolov5s.yaml --worker 0 --batch-size 64
    RuntimeError: cuDNN error: CUDNN_STATUS_ALLOC_FAILED
    windows10, GPU GTX960
  facts: {os: windows, gpu: GTX960}
  cause: out-of-memory
  confirmed: false
- name: yolov8-plan-failed-cu118
  source: https://github.com/ultralytics/ultralytics/issues/12606
  report: |
    whenever I use the GPU. Cuda 11.8, Pytorch 2.3.0+cu118
    UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED (Triggered internally at ..\aten\src\ATen\native\cudnn\Conv_v8.cpp:919.)
      return F.conv2d(input, weight, bias, self.stride,
  facts: {cuda: '11.8'}
  cause: known-bug
  confirmed: false
