name: stub-on-loader-path
severity: error
cause: driver-in-image
summary: The toolkit's stub of the driver is on the loader's path.
explanation: |
  The stub lets programs link where there is no driver. If it is given the name libcuda.so.1 and
  stays on LD_LIBRARY_PATH, it is loaded in place of the real driver.
prevents:
  - CUDA driver is a stub library
signs:
  - 'CUDA_ERROR_STUB_LIBRARY|cuInit: UNKNOWN ERROR \(34\)'
examples:
  fires:
    - Dockerfile: |
        FROM nvidia/cuda:12.4.1-devel-ubuntu22.04
        RUN apt-get update && apt-get install -y python3-pip git
        RUN ln -s /usr/local/cuda/lib64/stubs/libcuda.so /usr/local/cuda/lib64/stubs/libcuda.so.1
        ENV LD_LIBRARY_PATH=/usr/local/cuda/lib64/stubs
    - Dockerfile: |
        FROM nvidia/cuda:12.4.1-devel-ubuntu22.04
        RUN mkdir /opt/link && cp /usr/local/cuda/lib64/stubs/libcuda.so /opt/link/libcuda.so.1
        ENV LD_LIBRARY_PATH=/opt/link
  silent:
    - Dockerfile: |
        FROM nvidia/cuda:12.4.1-devel-ubuntu22.04
        RUN ln -s /usr/local/cuda/lib64/stubs/libcuda.so /usr/lib/x86_64-linux-gnu/libcuda.so.1
        ENV LD_LIBRARY_PATH=/usr/lib/x86_64-linux-gnu
    - Dockerfile: |
        FROM nvidia/cuda:12.4.1-devel-ubuntu22.04
        RUN apt-get update && apt-get install -y python3-pip git
        RUN ln -s /usr/local/cuda/lib64/stubs/libcuda.so /usr/local/cuda/lib64/stubs/libcuda.so.1
        RUN LD_LIBRARY_PATH=/usr/local/cuda/lib64/stubs true
    - Dockerfile: |
        FROM nvidia/cuda:12.4.1-devel-ubuntu22.04
        RUN apt-get update && apt-get install -y python3-pip git
        ENV LD_LIBRARY_PATH=/usr/local/cuda/lib64/stubs
