/** Counts what is asked of WebGPU until the function that it returns is called. */
export function countGpuCalls() {
  const counts = { dispatches: 0, readBacks: 0 }
  const { dispatchWorkgroups } = GPUComputePassEncoder.prototype
  const { mapAsync } = GPUBuffer.prototype
  GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...sides) {
    counts.dispatches++
    return dispatchWorkgroups.apply(this, sides)
  }
  GPUBuffer.prototype.mapAsync = function (...range) {
    counts.readBacks++
    return mapAsync.apply(this, range)
  }
  return () => {
    GPUComputePassEncoder.prototype.dispatchWorkgroups = dispatchWorkgroups
    GPUBuffer.prototype.mapAsync = mapAsync
    return counts
  }
}
