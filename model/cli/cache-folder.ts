import envPaths from 'env-paths'

/** Where this user's prepared models are kept. All of it can be made again. */
export const cacheFolder = () => process.env.MARKUPDM_CACHE || envPaths('markupdm', { suffix: '' }).cache
