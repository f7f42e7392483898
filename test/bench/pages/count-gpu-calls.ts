/** Counts what is asked of WebGPU until the function that it returns is called. */
export function countGpuCalls() {
  const counts = { dispatches: 0, readBacks: 0, bytesRead: 0 }
  const { dispatchWorkgroups } = GPUComputePassEncoder.prototype
  const { mapAsync } = GPUBuffer.prototype
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...sides) {
    counts.dispatches++
    return dispatchWorkgroups.apply(this, sides)
  }
  GPUBuffer.prototype.mapAsync = function (mode, offset = 0, size) {
    counts.readBacks++
    counts.bytesRead += size ?? this.size - offset
    return mapAsync.call(this, mode, offset, size)
  }
  return () => {
    GPUComputePassEncoder.prototype.dispatchWorkgroups = dispatchWorkgroups
    GPUBuffer.prototype.mapAsync = mapAsync
    return counts
  }
}
