// What the panel asks of an engine worker, in either home, and of the engine page.
import type { PictureServiceSettings } from '../../model/image/picture-service'
import type { Frame } from '../../model/markup/design'
import type { Outcome, Progress, Request } from '../../model/request'
import type { Runtime } from '../../model/runtime'
import type { PackedFiles } from '../embedded-files'

export interface Setup {
  pictureService?: PictureServiceSettings
  /** For the inline home, which cannot fetch any. */
  files?: PackedFiles
}

export interface Hardware {
  backend: Runtime['backend']
  threads: number
}

export interface WorkerApi {
  start(setup: Setup): Promise<Hardware>
  read(frame: Frame): Promise<string[]>
  complete(request: Request, onProgress: (progress: Progress) => void): Promise<Outcome>
  /** Ends the running request early. */
  cancel(): Promise<void>
  /** Resolves, with the cause, if the GPU goes away. */
  whenLost(): Promise<string>
}

export interface PageApi {
  /** Starts the page's worker, which answers on `port`. Resolves, with the cause, if the worker fails. */
  runWorker(port: MessagePort): Promise<string>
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
  engine: Pick<WorkerApi, 'read' | 'complete' | 'cancel'>
  lost: Promise<string>
  close(): void
}
