// What the panel asks of an engine worker, in either home, and of the engine page.
import type { PictureServiceSettings } from '../../model/image/picture-service'
import type { Frame } from '../../model/markup/design'
import type { Timing } from '../../model/measure/time-request'
import type { Pretrained } from '../../model/network/config'
import type { Outcome, Progress, Request } from '../../model/request'
import type { Runtime } from '../../model/runtime'

/** A model on a backend. */
export interface Variant {
  model: 'small' | 'base'
  backend: Runtime['backend']
}

/** The variant that runs anywhere, and the inline home's only one. */
export const PLAIN: Variant = { model: 'small', backend: 'wasm' }

export interface Setup extends Partial<Variant> {
  pictureService?: PictureServiceSettings
}

export interface Hardware extends Variant {
  threads: number
}

/** Gives the inline home, which can fetch nothing, one of the files that the plugin holds. */
export type ReadPacked = (path: string) => Promise<string>

export interface WorkerApi {
  start(setup: Setup, readPacked?: ReadPacked): Promise<Hardware>
  read(frame: Frame): Promise<string[]>
  complete(request: Request, onProgress: (progress: Progress) => void): Promise<Outcome>
  /** Ends the running request early. */
  cancel(): Promise<void>
  /** Times the sample frame, which takes the place of the frame that was read. */
  measure(): Promise<Timing>
  /** Resolves, with the cause, if the GPU goes away. */
  whenLost(): Promise<string>
}

export interface PageInfo {
  backends: Variant['backend'][]
  /** The processor and the GPU, in words. */
  hardware: string
  /** Changes with the page's code and models. */
  edition: string
  /** Missing where the page has no such model, or the browser gives it no storage. */
  base?: { pretrained: Pretrained; host: string; isPrepared: boolean }
}

export interface PreparerApi {
  /** Prepares `base` from the files given, by name, or else from the hub. Resolves early if it is cancelled. */
  prepareBase(files: Record<string, Blob> | undefined, onProgress: (done: number) => void): Promise<void>
  cancelBase(): Promise<void>
}

export interface PageApi extends PreparerApi {
  describe(): Promise<PageInfo>
  /** Starts an engine worker, which answers on `port`. Resolves, with the cause, if the worker fails. */
  runWorker(port: MessagePort, id: number): Promise<string>
  stopWorker(id: number): void
  removeBase(): Promise<void>
  ping(): void
}

/** The page's first message, and the panel's reply, which carries a port. */
export interface Greeting {
  nonce: string
  version: string
}

/** A started engine. Once `lost` resolves, its calls may never return. */
export interface Home extends Hardware {
  place: 'plugin' | 'page'
  engine: Pick<WorkerApi, 'read' | 'complete' | 'cancel' | 'measure'>
  lost: Promise<string>
  close(): void
}
